import { expect, scenario } from "judgecall";

export const about = "Urza's Saga";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("hand", "Urza's Saga");

  alice.play(saga);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main", alice);
  expect(saga.counters("lore"), "The third chapter is on the stack").toBe(3);

  alice.activate(saga, { ability: 1 });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice makes a Construct before the Saga is sacrificed").toEqual([
    "Construct Token",
  ]);
});
