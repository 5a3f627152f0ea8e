import { expect, scenario } from "judgecall";

export const about = "Blasphemous Act";

export const noResponseToTheCost = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");
  bob.put("battlefield", "Island");
  const act = alice.put("hand", "Blasphemous Act");
  alice.addMana("{R}{R}{R}{R}{R}{R}{R}");

  alice.cast(act);
  expect([act.manaSpent, game.priority], "Alice has paid seven mana before Bob gets priority").toEqual([7, alice]);
  bob.cast(unsummon, { targets: [giant] });
  game.resolve();
  expect(
    [giant.zone, act.zone, act.manaSpent],
    "Bob can respond by saving his Giant, but that doesn't change the cost",
  ).toEqual(["hand", "stack", 7]);
});

export const neverBelowRed = scenario(({ alice, bob }) => {
  for (let count = 0; count < 10; count++) bob.put("battlefield", "Grizzly Bears");
  const act = alice.put("hand", "Blasphemous Act");

  expect(alice.canCast(act), "Even with ten creatures out, Alice can't cast it for nothing").toBe(false);
  alice.addMana("{R}");
  alice.cast(act);
  expect(act.manaSpent, "She casts it for one red mana").toBe(1);
});

export const costLockedIn = scenario(({ alice, bob }) => {
  const pet = alice.put("battlefield", "Blood Pet");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const act = alice.put("hand", "Blasphemous Act");
  alice.addMana("{R}{R}{R}{R}{R}");

  alice.cast(act);
  expect(pet.zone, "Alice sacrifices Blood Pet for her last mana while she casts the spell").toBe("graveyard");
  expect(act.manaSpent, "The cost stays at six, as it was set with three creatures out").toBe(6);
});

export const increasesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Thalia, Guardian of Thraben");
  for (let count = 0; count < 8; count++) bob.put("battlefield", "Grizzly Bears");
  const act = alice.put("hand", "Blasphemous Act");

  alice.cast(act);
  expect(act.manaSpent, "Thalia raises the cost to ten, and then nine creatures bring it down to one").toBe(1);
  expect(act.manaValue, "Its mana value is still 9").toBe(9);
});

export const alternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fist = alice.put("battlefield", "Fist of Suns");
  bob.put("battlefield", "Sphere of Resistance");
  bob.put("battlefield", "Thalia, Guardian of Thraben");
  const act = alice.put("hand", "Blasphemous Act");

  alice.cast(act);
  alice.choose(fist);
  expect(
    [act.manaSpent, act.manaValue],
    "Five mana for the Fist, plus two in taxes, less one for a creature, pays for a spell of mana value 9",
  ).toEqual([6, 9]);
});
