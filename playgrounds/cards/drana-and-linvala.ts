import { expect, scenario } from "judgecall";

export const about = "Drana and Linvala";

export const onlyActivated = scenario(({ game, alice, bob }) => {
  const drana = alice.put("battlefield", "Drana and Linvala");
  bob.put("battlefield", "Abzan Falconer");
  bob.put("battlefield", "Soul Warden");
  bob.put("battlefield", "White Knight");
  const thopter = alice.put("hand", "Ornithopter");

  expect(drana.has("first strike"), "It doesn't gain the Knight's first strike, a static ability").toBe(false);
  alice.cast(thopter);
  game.resolveAll();
  expect([alice.life, bob.life], "It doesn't gain Soul Warden's trigger, so only Bob gains life").toEqual([20, 21]);
  alice.addMana("{B}");
  alice.activate(drana);
  game.resolve();
  expect(drana.counters("+1/+1"), "It does gain the Falconer's outlast, which Alice pays for with black mana").toBe(1);
});

export const ownName = scenario(({ game, alice, bob }) => {
  const drana = alice.put("battlefield", "Drana and Linvala", { counters: { lifelink: 1 } });
  const javelineer = bob.put("battlefield", "Onakke Javelineer");

  alice.activate(drana, { targets: [bob] });
  game.resolve();
  expect([drana.tapped, javelineer.tapped, bob.life], "Drana and Linvala taps, and Bob takes 2").toEqual([
    true,
    false,
    18,
  ]);
  expect(alice.life, "It deals the damage itself, so its lifelink counter gains Alice 2 life").toBe(22);
});

export const oneEach = scenario(({ alice, bob }) => {
  const hers = alice.put("battlefield", "Drana and Linvala");
  alice.put("battlefield", "Prodigal Sorcerer");
  bob.put("battlefield", "Prodigal Pyromancer");

  expect(
    alice.canActivate(hers, { ability: 0, targets: [bob] }),
    "At first Alice can use the Pyromancer's ability",
  ).toBe(true);
  const his = bob.put("battlefield", "Drana and Linvala");
  expect(
    alice.canActivate(hers, { ability: 0, targets: [bob] }),
    "Once Bob has his own Drana and Linvala, she can't",
  ).toBe(false);
  expect(bob.canActivate(his, { ability: 0, targets: [alice] }), "Nor can Bob activate his").toBe(false);
});

export const lenderLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const drana = alice.put("battlefield", "Drana and Linvala");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const unsummon = bob.put("hand", "Unsummon");

  alice.activate(drana, { targets: [bob] });
  bob.cast(unsummon, { targets: [sorcerer] });
  game.resolveAll();
  expect([sorcerer.zone, bob.life], "The Sorcerer is gone, and Bob still takes 1").toEqual(["hand", 19]);
});

export const lenderChangesSides = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const drana = alice.put("battlefield", "Drana and Linvala");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");
  const ray = alice.put("hand", "Ray of Command");

  alice.activate(drana, { targets: [bob] });
  alice.cast(ray, { targets: [sorcerer] });
  game.resolveAll();
  expect([sorcerer.controller, bob.life], "Alice now controls the Sorcerer, and Bob still takes 1").toEqual([
    alice,
    19,
  ]);
});
