import { expect, scenario } from "judgecall";

export const about = "Game Plan";

export const onlyGenericMana = scenario(({ game, alice, bob }) => {
  const plan = alice.put("hand", "Game Plan");
  bob.addMana("{U}{U}{U}{U}{U}{U}");

  expect(alice.canCast(plan), "Bob's six blue mana can't cast it for Alice").toBe(false);
  alice.addMana("{U}");
  alice.cast(plan);
  game.chooseFreely(bob, true, 5);
  expect([plan.zone, alice.manaPool, bob.manaPool], "She pays the blue, and he pays the other five").toEqual([
    "stack",
    "",
    "{U}",
  ]);
});

export const anyColorIsNotGeneric = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mycosynth Lattice");
  const plan = alice.put("hand", "Game Plan");
  bob.addMana("{G}{G}{G}{G}{G}{G}");

  expect(alice.canCast(plan), "Even with the Lattice, Bob can't pay all six").toBe(false);
  alice.addMana("{R}");
  alice.cast(plan);
  game.chooseFreely(bob, true, 5);
  expect(
    [plan.zone, alice.manaPool, bob.manaPool],
    "Alice pays the blue with her red mana, and Bob the other five",
  ).toEqual(["stack", "", "{G}"]);
});

export const changedCost = scenario(({ game, alice, bob }) => {
  const sphere = bob.put("battlefield", "Sphere of Resistance");
  alice.addMana("{U}");
  bob.addMana("{G}{G}{G}{G}{G}{G}");

  alice.cast(alice.put("hand", "Game Plan"));
  game.chooseFreely(bob, true, 6);
  expect(bob.manaPool, "With the Sphere's tax, Bob pays six").toBe("");
  game.resolve();
  sphere.destroy();
  alice.put("battlefield", "Sapphire Medallion");
  alice.addMana("{U}");
  bob.addMana("{G}{G}{G}{G}{G}");
  alice.cast(alice.put("hand", "Game Plan"));
  game.chooseFreely(bob, true, 5, 4);
  expect(bob.manaPool, "With a Medallion instead, he can pay only four of his five").toBe("{G}");
});
