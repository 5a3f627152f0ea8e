import { expect, scenario } from "judgecall";

export const about = "Arcane Denial";

export const numberChosenLater = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const denial = alice.put("hand", "Arcane Denial");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(denial, { targets: [shock] });
  game.resolve();
  expect([shock.zone, game.question], "Shock is countered, and Bob has nothing to choose yet").toEqual([
    "graveyard",
    undefined,
  ]);

  game.advanceTo("upkeep", bob);
  alice.choose([]);
  game.resolveAll();
  expect(
    [game.question?.player, bob.cards("hand")],
    "In the next upkeep, Bob names a number before he sees any card",
  ).toEqual([bob, []]);
  expect(
    [0, 1, 2, 3].map((count) => game.isLegal(() => bob.choose(count))),
    "He may name 0, 1 or 2, but not 3",
  ).toEqual([true, true, true, false]);
  bob.choose(1);
  expect(bob.cards("hand"), "He names 1 and draws one card").toHaveLength(1);
});
