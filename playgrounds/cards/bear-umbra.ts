import { expect, scenario } from "judgecall";

export const about = "Bear Umbra";

export const creaturesController = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Bear Umbra", { attachedTo: bears });
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const island = bob.put("battlefield", "Island", { tapped: true });

  alice.attack(bears);
  game.resolve();
  expect(
    [forest.tapped, island.tapped],
    "Bob's Umbra is on Alice's attacker, so her land untaps and his doesn't",
  ).toEqual([false, true]);
});

export const indestructibleCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const myr = alice.put("battlefield", "Darksteel Myr");
  const umbra = alice.put("battlefield", "Bear Umbra", { attachedTo: myr });

  bob.cast(bob.put("hand", "Murder"), { targets: [myr] });
  bob.cast(bob.put("hand", "Lightning Bolt"), { targets: [myr] });
  game.resolveAll();
  expect(
    [myr.zone, myr.toughness, myr.damage],
    "The Myr survives Murder and lethal damage, which stays marked",
  ).toEqual(["battlefield", 3, 3]);
  expect(umbra.attachedTo, "The Umbra is still on it").toBe(myr);
});

export const lethalAndDeathtouch = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const umbra = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });
  const wurm = bob.put("battlefield", "Wurmcoil Engine");

  alice.attack(bears);
  bob.block([wurm, bears]);
  game.advanceTo("end of combat");
  expect([bears.zone, umbra.zone], "One Umbra saves the 4/4 Bears from 6 deathtouch damage").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const twoUmbras = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const hyena = alice.put("battlefield", "Hyena Umbra", { attachedTo: bears });
  const umbra = bob.put("battlefield", "Bear Umbra", { attachedTo: bears });

  bob.cast(bob.put("hand", "Murder"), { targets: [bears] });
  game.resolve();
  expect(game.question?.player, "Alice controls the Bears, so she chooses, although one Aura is Bob's").toBe(alice);
  alice.choose(umbra);
  expect([bears.zone, umbra.zone, hyena.zone], "Only the Aura that she picks is destroyed").toEqual([
    "battlefield",
    "graveyard",
    "battlefield",
  ]);
});

export const whatDestroysIt = scenario(({ game, alice, bob }) => {
  const trap = alice.put("hand", "Cobra Trap");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });
  alice.addMana("{G}");
  bob.addMana("{B}{B}{B}{R}{R}{R}");

  bob.cast(bob.put("hand", "Flame Javelin"), { targets: [bears], pay: "{R}{R}{R}" });
  game.chooseFreely();
  game.resolve();
  expect(
    [first.zone, alice.canCast(trap)],
    "Lethal damage costs the Umbra, but the rules destroy it, so the Trap isn't cheap",
  ).toEqual(["graveyard", false]);

  const second = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });
  bob.cast(bob.put("hand", "Murder"), { targets: [bears] });
  game.resolve();
  expect(
    [second.zone, alice.canCast(trap)],
    "Bob's Murder itself destroys the next one, so now Alice can cast the Trap",
  ).toEqual(["graveyard", true]);
});

export const destroyedTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const umbra = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });

  alice.cast(alice.put("hand", "Planar Cleansing"));
  game.resolve();
  expect(bears.zone, "The Bears survive Planar Cleansing").toBe("battlefield");
  expect(
    [umbra.zone, alice.cards("graveyard").length],
    "The Umbra goes to the graveyard, with only the spell for company",
  ).toEqual(["graveyard", 2]);
});

export const notDestroyed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.put("battlefield", "Bear Umbra", { attachedTo: bears });
  alice.put("battlefield", "Bear Umbra", { attachedTo: lions });
  alice.put("battlefield", "Bear Umbra", { attachedTo: isamaru });

  bears.sacrifice();
  expect(bears.zone, "The sacrificed Bears die despite their Umbra").toBe("graveyard");
  expect(lions.toughness, "The Lions have 3 toughness with theirs").toBe(3);
  bob.cast(bob.put("hand", "Last Gasp"), { targets: [lions] });
  game.resolve();
  expect(lions.zone, "They die of -3/-3").toBe("graveyard");
  const second = alice.put("battlefield", "Isamaru, Hound of Konda", { asEffect: true });
  alice.choose(second);
  expect(isamaru.zone, "The enchanted Isamaru dies to the legend rule").toBe("graveyard");
});

export const damageOrDestroy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });

  bob.cast(bob.put("hand", "Flame Javelin"), { targets: [bears] });
  game.resolve();
  expect(
    [bears.zone, bears.damage, first.zone],
    "After lethal damage, the Bears are unhurt and the Umbra is destroyed",
  ).toEqual(["battlefield", 0, "graveyard"]);
  expect(game.question, "Alice has no say in it").toBeUndefined();

  const second = alice.put("battlefield", "Bear Umbra", { attachedTo: bears });
  bob.cast(bob.put("hand", "Murder"), { targets: [bears] });
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.zone, bears.damage, second.zone],
    "Murder destroys a second Umbra, and Shock's damage is removed too",
  ).toEqual(["battlefield", 0, "graveyard"]);
});

export const notRegeneration = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Bear Umbra", { attachedTo: angel });

  alice.attack(angel);
  bob.cast(bob.put("hand", "Terror"), { targets: [angel] });
  game.resolveAll();
  expect(angel.zone, "The Angel survives Terror, which forbids regeneration").toBe("battlefield");
  expect([angel.tapped, angel.attacking], "It is still untapped and attacking").toEqual([false, true]);
});
