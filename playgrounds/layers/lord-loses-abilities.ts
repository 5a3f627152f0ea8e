import { expect, scenario } from "judgecall";

export const about = "Elvish Archdruid";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archdruid = bob.put("battlefield", "Elvish Archdruid");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const turnToFrog = alice.put("hand", "Turn to Frog");

  expect([elves.power, elves.toughness], "The Archdruid makes the Elves 2/2").toEqual([2, 2]);

  alice.cast(turnToFrog, { targets: [archdruid] });
  game.resolveAll();
  expect([elves.power, elves.toughness], "As a Frog, it gives no bonus").toEqual([1, 1]);
});
