import { expect, scenario } from "judgecall";

export const about = "Archmage Emeritus";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Archmage Emeritus");
  const ritual = alice.put("hand", "Dark Ritual");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(ritual);
  alice.cast(twincast, { targets: [ritual] });
  game.resolveAll();
  expect(alice.cards("hand").length, "Two casts and one copy draw three cards").toBe(3);
});
