import { expect, scenario } from "judgecall";

export const about = "Tesak, Judith's Hellhound";

export const fromAnywhere = scenario(({ game, alice }) => {
  game.supplyMana();
  const tesak = alice.put("graveyard", "Tesak, Judith's Hellhound");

  alice.cast(alice.put("hand", "Zombify"), { targets: [tesak] });
  game.resolve();
  alice.choose(true);
  expect(tesak.counters("+1/+1"), "Brought back by Zombify, Tesak can be unleashed").toBe(1);
});

export const tooLateToCounter = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tesak = alice.put("hand", "Tesak, Judith's Hellhound");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(tesak);
  expect([game.question, bob.canCast(counterspell)], "While Bob could counter Tesak, Alice hasn't chosen yet").toEqual([
    undefined,
    true,
  ]);
  game.resolve();
  alice.choose(true);
  expect(
    [tesak.counters("+1/+1"), bob.canCast(counterspell)],
    "Once she has, Tesak is in with his counter and can't be countered",
  ).toEqual([1, false]);
});
