import { expect, expectIllegal, scenario } from "judgecall";

export const about = ["Mycosynth Lattice", "March of the Machines", "Humility"];

export default scenario(({ game, alice, bob }) => {
  const lattice = alice.put("battlefield", "Mycosynth Lattice");
  const march = alice.put("battlefield", "March of the Machines");
  const humility = bob.put("battlefield", "Humility");
  const forest = alice.put("battlefield", "Forest");
  const angel = bob.put("battlefield", "Serra Angel");

  game.advanceTo("end");
  const permanents = [lattice, march, humility, forest, angel];
  expect(
    permanents.every((card) => card.is("artifact") && card.is("creature")),
    "Every permanent is an artifact creature",
  ).toBe(true);
  expect(
    permanents.map((card) => `${card.power}/${card.toughness}`),
    "Every one is 1/1, even Humility",
  ).toEqual(["1/1", "1/1", "1/1", "1/1", "1/1"]);
  expect(angel.has("flying"), "The Angel has lost flying").toBe(false);
  expectIllegal(() => alice.activate(forest), "602.2", "The Forest has lost its mana ability");
});
