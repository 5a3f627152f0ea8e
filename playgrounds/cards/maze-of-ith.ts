import { expect, scenario } from "judgecall";

export const about = "Maze of Ith";

export const untappedAttacker = scenario(({ game, alice, bob }) => {
  const angel = alice.put("battlefield", "Serra Angel");
  const maze = bob.put("battlefield", "Maze of Ith");
  const spider = bob.put("battlefield", "Giant Spider");

  alice.attack(angel);
  bob.block([spider, angel]);
  expect(angel.tapped, "The attacking Angel is untapped").toBe(false);
  bob.activate(maze, { targets: [angel] });
  game.advanceTo("end of combat");
  expect([spider.zone, spider.damage, angel.damage], "It neither deals damage nor is dealt any").toEqual([
    "battlefield",
    0,
    0,
  ]);
});

export const noMana = scenario(({ alice }) => {
  const maze = alice.put("battlefield", "Maze of Ith");
  const ring = alice.put("hand", "Sol Ring");

  expect([maze.abilities.length, maze.couldProduce()], "The Maze's one ability makes no mana").toEqual([1, []]);
  expect(alice.canCast(ring), "It can't pay for Sol Ring").toBe(false);
});

export const stillAttacking = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const maze = bob.put("battlefield", "Maze of Ith");

  alice.attack(bears);
  bob.activate(maze, { targets: [bears] });
  game.advanceTo("end of combat");
  expect([bob.life, bears.attacking], "The Bears deal no damage, but are still attacking at the end of combat").toEqual(
    [20, true],
  );
  game.advanceTo("postcombat main");
  expect(bears.attacking, "They stop attacking when combat is over").toBe(false);
});

export const afterDamage = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("battlefield", "Maze of Ith");
  const second = alice.put("battlefield", "Maze of Ith");

  alice.attack(bears, giant);
  game.advanceTo("combat damage");
  alice.activate(first, { targets: [bears] });
  game.resolveAll();
  expect(bears.tapped, "Alice untaps the Bears in the combat damage step").toBe(false);
  game.advanceTo("end of combat");
  alice.activate(second, { targets: [giant] });
  game.resolveAll();
  expect(giant.tapped, "She untaps the Giant in the end of combat step").toBe(false);
  expect(bob.life, "The 5 damage that they dealt stands").toBe(15);
});
