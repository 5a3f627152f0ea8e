import { expect, scenario } from "judgecall";

export const about = "Fencing Ace";

export default scenario(({ game, alice, bob }) => {
  const ace = alice.put("battlefield", "Fencing Ace");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(ace);
  bob.block([elves, ace]);
  game.advanceTo("postcombat main");
  expect([elves.zone, ace.zone, bob.life], "The Elves die to the first hit, and Bob takes nothing").toEqual([
    "graveyard",
    "battlefield",
    20,
  ]);
});
