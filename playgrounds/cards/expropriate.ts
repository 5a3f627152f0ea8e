import { expect, scenario } from "judgecall";

export const about = "Expropriate";

export const votingOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(alice.put("hand", "Expropriate"));
  expect([game.question, bob.canCast(counterspell)], "Bob's chance to respond comes before any vote").toEqual([
    undefined,
    true,
  ]);
  game.resolve();
  alice.choose("time");
  expect(bob.canCast(counterspell), "Once he has heard Alice's vote, it is too late").toBe(false);
  expect(
    [game.question?.options, game.isLegal(() => bob.choose([]))],
    "He must vote for time or money, and can't pass",
  ).toEqual([["time", "money"], false]);
  bob.choose("time");
});
