import { expect, scenario } from "judgecall";

export const about = "Champion of Lambholt";

export const staysHome = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Champion of Lambholt", { counters: { "+1/+1": 2 } });
  const lions = alice.put("battlefield", "Savannah Lions");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(lions);
  expect(bob.canBlock([bears, lions]), "The 3/3 Champion stays home, and the Bears still can't block").toBe(false);
});

export const onlyAsBlocksAreDeclared = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const champion = alice.put("battlefield", "Champion of Lambholt", { counters: { "+1/+1": 2 } });
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.attack(champion);
  expect(bob.canBlock([bears, champion]), "The Bears are too small to block").toBe(false);
  bob.block([giant, champion]);
  alice.cast(alice.put("hand", "Disfigure"), { targets: [giant] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [champion] });
  game.resolveAll();
  expect(giant.blocking, "The Giant shrinks and the Champion grows, but the block stands").toBe(true);
  game.advanceTo("end of combat");
  expect(bob.life, "Bob takes no damage").toBe(20);
});
