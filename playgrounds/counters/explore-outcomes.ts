import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Merfolk Branchwalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Merfolk Branchwalker");
  const second = alice.put("hand", "Merfolk Branchwalker");
  const third = alice.put("hand", "Merfolk Branchwalker");
  const giant = alice.put("library", "Hill Giant");
  const forest = alice.put("library", "Forest");
  const shock = bob.put("hand", "Shock");

  alice.cast(first);
  game.resolveAll();
  expect([forest.zone, first.counters("+1/+1")], "A revealed land goes to hand, with no counter").toEqual(["hand", 0]);

  alice.cast(second);
  game.resolveAll();
  expectIllegal(
    () => bob.cast(shock, { targets: [second] }),
    "117.2e",
    "Bob has seen a nonland card, but can't act in the middle of exploring",
  );

  alice.choose(false);
  expect([second.counters("+1/+1"), giant.zone], "A nonland card gives a counter, and may stay on top").toEqual([
    1,
    "library",
  ]);

  alice.cast(third);
  game.resolveAll();
  alice.choose(true);
  expect([third.counters("+1/+1"), giant.zone], "Or it may go to the graveyard").toEqual([1, "graveyard"]);
});
