import { expect, scenario } from "judgecall";

export const about = "Imposter Mech";

export const planeswalkerCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const gideon = bob.put("battlefield", "Gideon Blackblade");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  const mech = alice.put("battlefield", "Imposter Mech", { asEffect: true });
  game.chooseFreely(true, gideon);
  expect(
    [mech.name, mech.is("planeswalker"), mech.is("creature")],
    "The Mech is Gideon, but neither a planeswalker nor a creature",
  ).toEqual(["Gideon Blackblade", false, false]);
  expect(bob.canAttack([bears, mech]), "Bob can't attack it").toBe(false);
  game.advanceTo("precombat main", alice);
  alice.activate(mech, { ability: 0, targets: [giant] });
  game.resolveAll();
  game.chooseFreely();
  expect(mech.counters("loyalty"), "Alice can use its +1 ability").toBe(1);
  game.advanceTo("upkeep", bob);
  mech.addCounters("+1/+1", 3);
  alice.activate(mech, { ability: 2 });
  game.chooseFreely(giant);
  game.resolveAll();
  bears.dealDamage(mech, 2);
  expect(mech.counters("loyalty"), "Crewed and dealt damage, it loses no loyalty").toBe(1);
});

export const noCreatureTypes = scenario(({ game, alice, bob }) => {
  const soldier = bob.put("battlefield", "Elite Vanguard");
  alice.put("battlefield", "Hill Giant");

  const mech = alice.put("battlefield", "Imposter Mech", { asEffect: true });
  game.chooseFreely(true, soldier);
  expect(
    [mech.name, mech.is("Human"), mech.is("Soldier")],
    "The Mech is Elite Vanguard, but no Human and no Soldier",
  ).toEqual(["Elite Vanguard", false, false]);
  alice.activate(mech);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [mech.is("creature"), mech.is("Human"), mech.is("Soldier")],
    "Crewed, it is a creature, and still neither",
  ).toEqual([true, false, false]);
});
