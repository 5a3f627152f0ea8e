import { expect, scenario } from "judgecall";

export const about = "Nimbus Maze";

export const landTypes = scenario(({ alice }) => {
  const maze = alice.put("battlefield", "Nimbus Maze");
  alice.put("battlefield", "Nimbus Maze");
  alice.put("battlefield", "Adarkar Wastes");

  expect(
    [alice.canActivate(maze, { ability: 1 }), alice.canActivate(maze, { ability: 2 })],
    "Another Maze and Adarkar Wastes turn on neither color",
  ).toEqual([false, false]);
  alice.put("battlefield", "Hallowed Fountain");
  alice.choose(false);
  expect(
    [alice.canActivate(maze, { ability: 1 }), alice.canActivate(maze, { ability: 2 })],
    "Hallowed Fountain, a Plains and an Island, turns on both",
  ).toEqual([true, true]);
});
