import { expect, scenario } from "judgecall";

export const about = "Raging Goblin";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const goblin = alice.put("hand", "Raging Goblin");

  alice.cast(bears);
  game.resolveAll();
  alice.cast(goblin);
  game.resolveAll();
  expect([alice.canAttack(bears), alice.canAttack(goblin)], "Only the Goblin, with haste, can attack").toEqual([
    false,
    true,
  ]);

  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  expect(alice.canAttack(bears), "On Alice's next turn the Bears can").toBe(true);
});
