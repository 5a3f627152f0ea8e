import { expect, scenario } from "judgecall";

export const about = "Imposter Mech";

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
