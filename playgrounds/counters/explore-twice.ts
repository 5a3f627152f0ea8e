import { expect, scenario } from "judgecall";

export const about = "Merfolk Branchwalker";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const path = alice.put("battlefield", "Path of Discovery");
  const merfolk = alice.put("hand", "Merfolk Branchwalker");
  alice.put("library", "Hill Giant");

  alice.cast(merfolk);
  game.resolveAll();
  alice.choose([merfolk, path]);
  alice.choose(false);
  alice.choose(true);
  expect(
    [merfolk.counters("+1/+1"), alice.cards("hand"), alice.cards("graveyard")],
    "Left on top, the one Giant is revealed twice and gives two counters",
  ).toEqual([2, [], ["Hill Giant"]]);
});
