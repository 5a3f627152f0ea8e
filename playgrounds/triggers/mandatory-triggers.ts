import { expect, scenario } from "judgecall";

export const about = "Phyrexian Arena";

export default scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Phyrexian Arena");

  alice.life = 1;
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.lost, "At 1 life, Alice can't turn the Arena down").toBe(true);
});
