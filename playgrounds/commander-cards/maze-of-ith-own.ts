import { expect, scenario } from "judgecall";

export const about = "Maze of Ith";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const maze = alice.put("battlefield", "Maze of Ith");

  alice.attack(wurm);
  game.advanceTo("end of combat");
  alice.activate(maze, { targets: [wurm] });
  game.resolveAll();
  expect(bob.life, "The Wurm has dealt its damage").toBe(14);
  expect(wurm.tapped, "The Maze untaps it afterwards").toBe(false);
});
