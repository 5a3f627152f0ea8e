import { expect, scenario } from "judgecall";

export const about = "Peregrin Took";

export const anyToken = scenario(({ alice }) => {
  alice.put("battlefield", "Peregrin Took");

  alice.createToken("Treasure");
  expect(alice.cards("battlefield").slice(1), "Alice's Treasure comes with a Food").toEqual([
    "Treasure Token",
    "Food Token",
  ]);
});

export const sameInstructions = scenario(({ game, alice }) => {
  alice.put("battlefield", "Peregrin Took");
  const geist = alice.put("battlefield", "Geist of Saint Traft");

  alice.attack(geist);
  game.resolve();
  const food = alice.card("Food Token");
  expect(
    [alice.card("Angel Token").has("flying"), food.has("flying")],
    "Geist's Angel has flying, and the Food doesn't",
  ).toEqual([true, false]);
  expect(food.tapped, "The Food enters tapped, as the Angel does").toBe(true);
  game.advanceTo("postcombat main");
  expect(alice.cards("battlefield"), "Both are exiled at end of combat").toEqual([
    "Peregrin Took",
    "Geist of Saint Traft",
  ]);
});

export const whoCreates = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Peregrin Took");
  const ring = alice.put("battlefield", "Sol Ring");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Beast Within"), { targets: [giant] });
  game.resolve();
  expect(
    [...alice.cards("battlefield"), ...bob.cards("battlefield")],
    "Alice's spell has Bob create a Beast, and nobody gets a Food",
  ).not.toContain("Food Token");
  bob.cast(bob.put("hand", "Beast Within"), { targets: [ring] });
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "Bob's spell has Alice create one, and she gets a Food too").toEqual([
    "Beast Token",
    "Food Token",
  ]);
});
