import { expect, scenario } from "judgecall";

export const about = "Arcum's Astrolabe";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Forest");
  const astrolabe = alice.put("hand", "Arcum's Astrolabe");
  const snow = alice.put("hand", "Snow-Covered Forest");

  expect(alice.canCast(astrolabe), "An ordinary Forest can't pay {S}").toBe(false);

  alice.play(snow);
  alice.cast(astrolabe);
  game.resolveAll();
  expect(alice.cards("hand").length, "A Snow-Covered Forest can, and the Astrolabe draws a card").toBe(1);
});
