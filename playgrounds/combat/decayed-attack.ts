import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Falcon Abomination";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const falcon = alice.put("hand", "Falcon Abomination");
  const frog = alice.put("hand", "Turn to Frog");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(falcon);
  game.resolveAll();
  const zombie = alice.card("Zombie");
  expectIllegal(() => alice.attack(zombie), "302.6", "Decayed gives no haste");

  game.advanceTo("beginning of combat", bob);
  bob.attack(bears);
  expectIllegal(() => alice.block([zombie, bears]), "509.1b", "The Zombie can't block");

  game.advanceTo("beginning of combat", alice);
  alice.attack(falcon);
  game.advanceTo("postcombat main");
  expect(zombie.zone, "Alice attacks without it, and it stays").toBe("battlefield");

  game.advanceTo("beginning of combat", alice);
  alice.attack(zombie);
  game.resolveAll();
  alice.cast(frog, { targets: [zombie] });
  game.advanceTo("postcombat main");
  expect(zombie.exists, "Once it attacks it is sacrificed at end of combat, even after losing decayed").toBe(false);
});
