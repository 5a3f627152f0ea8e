import { expect, scenario } from "judgecall";

export const about = "Skullclamp";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const clamp = alice.put("battlefield", "Skullclamp");
  const soldier = alice.put("battlefield", "1/1 white Soldier creature token");

  alice.activate(clamp, { targets: [soldier] });
  game.resolveAll();
  expect(soldier.exists, "The Soldier dies with 0 toughness").toBe(false);
  expect(alice.cards("hand").length, "Alice draws two cards").toBe(2);
});
