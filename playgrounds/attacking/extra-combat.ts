import { expect, scenario } from "judgecall";

export const about = "Relentless Assault";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const assault = alice.put("hand", "Relentless Assault");

  alice.activate(elves);
  alice.attack(bears);
  game.advanceTo("postcombat main");
  alice.cast(assault);
  game.resolveAll();
  expect([bears.tapped, elves.tapped], "The Assault untaps only the creature that attacked").toEqual([false, true]);

  alice.attack(bears);
  game.advanceTo("end of combat");
  expect(bob.life, "The Bears hit twice").toBe(16);
});
