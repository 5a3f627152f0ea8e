import { expect, scenario } from "judgecall";

export const about = "The Skullspore Nexus";

export const costLockedIn = scenario(({ game, alice }) => {
  const nexus = alice.put("hand", "The Skullspore Nexus");
  const pet = alice.put("battlefield", "Blood Pet", { counters: { "+1/+1": 4 } });
  alice.addMana("{G}{G}");

  alice.cast(nexus);
  game.chooseFreely(pet);
  expect([pet.zone, nexus.manaSpent], "The 5/5 Pet cuts the cost to three, and is sacrificed to help pay it").toEqual([
    "graveyard",
    3,
  ]);
});

export const leavesHandFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const nexus = alice.put("hand", "The Skullspore Nexus");
  alice.put("hand", "Forest");
  alice.put("hand", "Island");
  const maro = alice.put("battlefield", "Maro");
  expect(maro.power, "With three cards in hand, Maro has power 3").toBe(3);

  alice.cast(nexus);
  expect(nexus.manaSpent, "The Nexus is only two cheaper").toBe(6);
});

export const doubling = scenario(({ game, alice }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "The Skullspore Nexus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  alice.activate(nexus, { targets: [bears] });
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.toughness], "Grown to 5/5 in response, the Bears get +5/+0").toEqual([10, 5]);
});

export const lastPower = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "The Skullspore Nexus");
  alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  alice.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  const token = alice.card("Fungus Dinosaur Token");
  expect(
    [token.basePower, token.baseToughness],
    "The Bears died as a 4/4 beside the Giant, so the token is 7/7",
  ).toEqual([7, 7]);
});
