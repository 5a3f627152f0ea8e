import { expect, scenario } from "judgecall";

export const about = "Dreadhorde Invasion";

export const laterChanges = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Dreadhorde Invasion");
  const big = alice.put("battlefield", "Walking Corpse", { token: true, counters: { "+1/+1": 4 } });
  const small = alice.put("battlefield", "Walking Corpse", { token: true, counters: { "+1/+1": 1 } });

  alice.attack(big, small);
  bob.cast(bob.put("hand", "Disfigure"), { targets: [big] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [small] });
  game.resolveAll();
  expect(
    [big.power, big.has("lifelink")],
    "The Zombie that attacked with 6 power gains lifelink, though it shrank in response",
  ).toEqual([4, true]);
  expect([small.power, small.has("lifelink")], "The one that grew to 6 afterwards doesn't").toEqual([6, false]);
});

export const attackTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Dreadhorde Invasion");
  alice.put("battlefield", "Noble Hierarch");
  const zombie = alice.put("battlefield", "Walking Corpse", { token: true, counters: { "+1/+1": 3 } });

  alice.attack(zombie);
  game.resolveAll();
  expect(
    [zombie.power, zombie.has("lifelink")],
    "Exalted takes the Zombie from 5 power to 6, but it gets no lifelink",
  ).toEqual([6, false]);

  game.advanceTo("precombat main", alice);
  zombie.addCounters("+1/+1");
  alice.attack(zombie);
  game.chooseFreely();
  game.resolveAll();
  expect(zombie.has("lifelink"), "Attacking with 6 power already, it does").toBe(true);
});

export const anyZombieToken = scenario(({ game, alice }) => {
  alice.put("battlefield", "Dreadhorde Invasion");
  const zombie = alice.put("battlefield", "Rotting Regisaur", { token: true });

  alice.attack(zombie);
  game.resolveAll();
  expect(
    [zombie.is("Army"), zombie.has("lifelink")],
    "A token copy of a Zombie Dinosaur is no Army, and gains lifelink",
  ).toEqual([false, true]);
});
