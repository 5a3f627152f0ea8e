import { expect, scenario } from "judgecall";

export const about = ["Mycosynth Lattice", "March of the Machines", "Humility"];

export default scenario(({ game, alice, bob }) => {
  const humility = bob.put("battlefield", "Humility");
  const lattice = alice.put("battlefield", "Mycosynth Lattice");
  alice.put("battlefield", "March of the Machines");
  const forest = alice.put("battlefield", "Forest");
  const angel = bob.put("battlefield", "Serra Angel");

  game.advanceTo("end");
  expect([lattice.power, humility.power], "The Lattice is 6/6 and Humility is 4/4").toEqual([6, 4]);
  expect(forest.zone, "The Forest dies as a 0/0").toBe("graveyard");
  expect(angel.power, "The Angel was a creature already, and stays 1/1").toBe(1);
});
