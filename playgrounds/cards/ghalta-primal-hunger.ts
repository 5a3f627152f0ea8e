import { expect, scenario } from "judgecall";

export const about = "Ghalta, Primal Hunger";

export const atLeastTwo = scenario(({ alice }) => {
  alice.put("battlefield", "Craw Wurm");
  alice.put("battlefield", "Craw Wurm");
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");

  alice.addMana("{G}");
  expect(alice.canCast(ghalta), "Even with 12 power, one green mana isn't enough").toBe(false);
  alice.addMana("{G}");
  expect(alice.canCast(ghalta), "Two are").toBe(true);
});

export const negativePower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Craw Wurm");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");

  bob.cast(bob.put("hand", "Hydrosurge"), { targets: [bears] });
  game.resolveAll();
  alice.cast(ghalta);
  expect(ghalta.manaSpent, "Powers of 6 and -3 total 3, so Ghalta costs nine").toBe(9);
});

export const negativeTotal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");

  bob.cast(bob.put("hand", "Hydrosurge"), { targets: [bears] });
  game.resolveAll();
  alice.cast(ghalta);
  expect(ghalta.manaSpent, "With a total power of -3, Ghalta costs the usual twelve").toBe(12);
  game.resolveAll();
  const second = alice.put("hand", "Ghalta, Primal Hunger");
  alice.cast(second);
  expect(second.manaSpent, "With Ghalta out the total is 9, and a second one costs three").toBe(3);
});

export const lockedIn = scenario(({ game, alice }) => {
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Grizzly Bears");
  const cantor = alice.put("battlefield", "Wild Cantor", { counters: { "+1/+1": 1 } });
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");
  alice.addMana("{G}{G}{G}{G}{G}");

  alice.cast(ghalta);
  game.chooseFreely(cantor, "G");
  expect([ghalta.zone, ghalta.manaSpent], "With three 2/2 creatures, Ghalta costs six").toEqual(["stack", 6]);
  expect(cantor.zone, "One of the three is sacrificed for the last mana").toBe("graveyard");
});

export const increasesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sphere of Resistance");
  alice.put("battlefield", "Craw Wurm");
  alice.put("battlefield", "Craw Wurm");
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");

  alice.cast(ghalta);
  expect(ghalta.manaSpent, "The Sphere's extra mana is added first, so 12 power removes it too").toBe(2);
  expect(ghalta.manaValue, "Ghalta's mana value is still 12").toBe(12);
});

export const alternativeCost = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Fist of Suns");
  bob.put("battlefield", "Sphere of Resistance");
  alice.put("battlefield", "Grizzly Bears");
  const ghalta = alice.put("hand", "Ghalta, Primal Hunger");
  alice.addMana("{W}{U}{B}{R}{G}");

  alice.cast(ghalta);
  expect(
    [ghalta.manaSpent, ghalta.manaValue],
    "With Fist of Suns, the Bears cancel the Sphere: Alice pays five, and the mana value stays 12",
  ).toEqual([5, 12]);
});
