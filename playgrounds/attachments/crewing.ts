import { expect, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const schooner = bob.put("battlefield", "Sleek Schooner");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(bears);
  bob.activate(schooner);
  game.resolveAll();
  bob.block([schooner, bears]);
  game.advanceTo("postcombat main");
  expect([bears.zone, elves.tapped], "Bob crews on Alice's turn, and the Schooner blocks").toEqual(["graveyard", true]);
});
