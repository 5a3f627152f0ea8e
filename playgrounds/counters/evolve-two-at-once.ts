import { expect, scenario } from "judgecall";

export const about = "Cloudfin Raptor";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const raptor = alice.put("battlefield", "Cloudfin Raptor");
  const alarm = alice.put("hand", "Raise the Alarm");
  const elves = alice.put("hand", "Llanowar Elves");
  const turtle = alice.put("hand", "Horned Turtle");

  alice.cast(alarm);
  game.resolve();
  expect(game.stack.length, "Two 1/1 Soldiers trigger the 0/1 Raptor twice").toBe(2);

  game.resolveAll();
  expect(raptor.counters("+1/+1"), "After one counter it is 1/2, and the second trigger does nothing").toBe(1);

  alice.cast(elves);
  game.resolve();
  expect(game.stack.length, "A 1/1 is greater in neither number, so evolve doesn't trigger").toBe(0);

  alice.cast(turtle);
  game.resolveAll();
  expect(raptor.counters("+1/+1"), "A 1/4 has greater toughness, which is enough").toBe(2);
});
