import { expect, scenario } from "judgecall";

export const about = "Spiked Pit Trap";

export const targetThenRoll = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("battlefield", "Spiked Pit Trap");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.activate(trap, { targets: [wall] });
  expect([game.stack[0]?.targets, wall.damage], "The ability waits on the stack with the Wall as its target").toEqual([
    [wall],
    0,
  ]);
  game.fixRolls(15);
  game.resolve();
  expect(
    [wall.damage, alice.cards("battlefield")],
    "Only then does Alice roll, and 15 gives the damage and a Treasure",
  ).toEqual([5, ["Treasure Token"]]);
});
