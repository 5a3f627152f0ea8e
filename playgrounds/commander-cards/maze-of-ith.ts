import { expect, scenario } from "judgecall";

export const about = "Maze of Ith";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const maze = bob.put("battlefield", "Maze of Ith");

  alice.attack(wurm);
  bob.activate(maze, { targets: [wurm] });
  game.resolveAll();
  game.advanceTo("end of combat");
  expect(bob.life, "The Wurm's damage is prevented").toBe(20);
  expect(wurm.attacking, "The Wurm is still attacking in the end of combat step").toBe(true);
});
