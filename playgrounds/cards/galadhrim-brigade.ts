import { expect, scenario } from "judgecall";

export const about = "Galadhrim Brigade";

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const brigade = alice.put("hand", "Galadhrim Brigade");

  alice.cast(brigade, { paying: { squad: 2 } });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [brigade] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Alice paid for squad twice, but gets no tokens").toEqual([]);
});

export const noAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Humility");
  const brigade = alice.put("hand", "Galadhrim Brigade");

  alice.cast(brigade, { paying: { squad: 1 } });
  expect(brigade.manaSpent, "Alice pays the two extra for squad").toBe(5);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Under Humility it enters with no abilities, so no token comes").toEqual([
    "Galadhrim Brigade",
  ]);
});

export const notCast = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Beast Whisperer");

  alice.cast(alice.put("hand", "Galadhrim Brigade"), { paying: { squad: 2 } });
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, alice.cards("hand").length],
    "Three Brigades join Beast Whisperer, which draws only one card",
  ).toEqual([4, 1]);
});
