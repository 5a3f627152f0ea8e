import { expect, scenario } from "judgecall";

export const about = "Cavern-Hoard Dragon";

export const greatestNumber = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const dragon = alice.put("hand", "Cavern-Hoard Dragon");
  for (let count = 0; count < 2; count++) bob.put("battlefield", "Ornithopter");
  for (let count = 0; count < 3; count++) carol.put("battlefield", "Ornithopter");

  alice.cast(dragon);
  expect(dragon.manaSpent, "With Bob at two artifacts and Carol at three, it costs three less: six mana").toBe(6);
});

export const countedOnResolution = scenario(({ game, alice, bob }) => {
  const dragon = alice.put("battlefield", "Cavern-Hoard Dragon");
  bob.put("battlefield", "Sol Ring");
  const stone = bob.put("battlefield", "Mind Stone");

  alice.attack(dragon);
  game.advanceTo("combat damage");
  bob.activate(stone, { ability: 1 });
  game.resolveAll();
  expect(
    alice.cards("battlefield"),
    "Bob sacrifices one of his two artifacts in response, so Alice gets one Treasure",
  ).toEqual(["Cavern-Hoard Dragon", "Treasure Token"]);
});

export const neverBelowTwo = scenario(({ alice, bob }) => {
  const dragon = alice.put("hand", "Cavern-Hoard Dragon");
  for (let count = 0; count < 9; count++) bob.put("battlefield", "Ornithopter");

  alice.addMana("{R}");
  expect(alice.canCast(dragon), "Even against nine artifacts, one red mana isn't enough").toBe(false);
  alice.addMana("{R}");
  expect(alice.canCast(dragon), "Two red mana is").toBe(true);
});

export const lockedIn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dragon = alice.put("hand", "Cavern-Hoard Dragon");
  const stone = bob.put("battlefield", "Mind Stone");

  alice.cast(dragon);
  bob.activate(stone, { ability: 1 });
  game.resolveAll();
  expect(
    [dragon.zone, dragon.manaSpent],
    "Bob can sacrifice his artifact only after Alice has paid the reduced eight",
  ).toEqual(["battlefield", 8]);
});
