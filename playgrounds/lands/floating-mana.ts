import { expect, scenario } from "judgecall";

export const about = "Dark Ritual";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Swamp");
  const ritual = alice.put("hand", "Dark Ritual");

  alice.cast(ritual);
  game.resolveAll();
  expect(alice.manaPool, "Alice has three mana floating").toBe("{B}{B}{B}");

  game.advanceTo("beginning of combat");
  expect([alice.manaPool, alice.life], "It is gone in combat, and she loses no life").toEqual(["", 20]);
});
