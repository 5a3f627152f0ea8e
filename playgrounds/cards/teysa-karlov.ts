import { expect, scenario } from "judgecall";

export const about = "Teysa Karlov";

export const fromAnywhere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Profane Memento");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  bears.destroy();
  game.resolveAll();
  expect(alice.life, "With Teysa there, the Memento triggers twice for Bob's Bears").toBe(22);
  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(alice.life, "When his Giant dies along with Teysa, it triggers once").toBe(23);
});

export const fromAnywhereSourceGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Profane Memento");
  const first = bob.put("battlefield", "Ornithopter");
  bob.put("battlefield", "Memnite");

  first.destroy();
  game.resolveAll();
  expect(alice.life, "Ornithopter's death gains Alice 2 life").toBe(22);
  alice.cast(alice.put("hand", "Shatterstorm"));
  game.resolveAll();
  expect(alice.life, "Memnite is destroyed along with the Memento, and gains her none").toBe(22);
});

export const sacrificeTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Teysa Karlov");
  const bloodbriar = alice.put("battlefield", "Bloodbriar");
  const traveler = alice.put("battlefield", "Doomed Traveler");

  traveler.sacrifice();
  game.chooseFreely();
  game.resolveAll();
  expect(bloodbriar.counters("+1/+1"), "Bloodbriar triggers once for the sacrifice").toBe(1);
  expect(
    alice.cards("battlefield").filter((name) => name === "Spirit Token"),
    "The Traveler's death trigger happens twice",
  ).toHaveLength(2);
});

export const leavesTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Teysa Karlov");
  const first = alice.put("battlefield", "Thragtusk");
  const second = alice.put("battlefield", "Thragtusk");

  first.destroy();
  expect(game.stack, "A Thragtusk that dies triggers twice").toHaveLength(2);
  game.resolveAll();
  second.moveTo("hand", { asEffect: true });
  expect(game.stack, "One that returns to hand triggers once").toHaveLength(1);
});

export const diesWithTeysa = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Bastion of Remembrance");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(bob.life, "The Bastion triggers twice for the Bears and twice for Teysa").toBe(16);
});

export const sourceLeavesToo = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teysa = alice.put("battlefield", "Teysa Karlov");
  const cutthroat = alice.put("battlefield", "Zulaport Cutthroat");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Pyroclasm"));
  game.resolveAll();
  expect(
    [teysa.zone, cutthroat.zone, bob.life],
    "The Cutthroat dies with the Bears, and triggers twice for them as for itself",
  ).toEqual(["battlefield", "graveyard", 16]);
});

export const eachAddsOne = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  const teysa = alice.put("battlefield", "Teysa Karlov");

  teysa.duplicate();
  alice.put("battlefield", "Doomed Traveler").destroy();
  expect(game.stack, "With two, the Traveler triggers three times").toHaveLength(3);
  game.resolveAll();
  teysa.duplicate();
  alice.put("battlefield", "Doomed Traveler").destroy();
  expect(game.stack, "With three, it triggers four times").toHaveLength(4);
  game.resolveAll();
  teysa.duplicate();
  alice.put("battlefield", "Doomed Traveler").destroy();
  expect(game.stack, "With four, it triggers five times").toHaveLength(5);
});

export const legendRule = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const teysa = alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Zulaport Cutthroat");

  alice.cast(alice.put("hand", "Teysa Karlov"));
  game.resolveAll();
  alice.choose(teysa);
  expect(bob.life, "The Cutthroat drains Bob three times for the second Teysa").toBe(17);
});

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Zulaport Cutthroat");
  const mutavault = alice.put("battlefield", "Mutavault");

  alice.activate(mutavault, { ability: 1 });
  game.resolveAll();
  mutavault.destroy();
  expect(game.stack, "The Cutthroat triggers twice for the animated Mutavault").toHaveLength(2);
});

export const ownAndOthers = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Zulaport Cutthroat");
  const traveler = alice.put("battlefield", "Doomed Traveler");

  traveler.destroy();
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Spirit Token"),
    "The Traveler's own ability makes two Spirits",
  ).toHaveLength(2);
  expect(bob.life, "The Cutthroat drains Bob twice").toBe(18);
});

export const separateModes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Teysa Karlov");
  const ghast = alice.put("battlefield", "Shambling Ghast");
  const elves = bob.put("battlefield", "Llanowar Elves");

  ghast.destroy();
  alice.choose(0);
  alice.choose(1);
  game.resolveAll();
  expect(
    [elves.zone, alice.cards("battlefield")[1]],
    "One of the Ghast's triggers kills the Elves, and the other makes a Treasure",
  ).toEqual(["graveyard", "Treasure Token"]);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Teysa Karlov");
  const myr = alice.put("battlefield", "Perilous Myr");
  const bears = bob.put("battlefield", "Grizzly Bears");

  myr.destroy();
  alice.choose(bears);
  alice.choose(bob);
  game.resolveAll();
  expect([bears.zone, bob.life], "The Myr hits the Bears with one trigger and Bob with the other").toEqual([
    "graveyard",
    18,
  ]);
});

export const separatePayments = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Soul Net");

  alice.put("battlefield", "Grizzly Bears").destroy();
  game.resolveAll();
  alice.choose(false);
  alice.choose(true);
  expect(alice.life, "Alice declines to pay for one of Soul Net's triggers, and pays for the other").toBe(21);
});

export const artifactCreature = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Marionette Master");

  alice.put("battlefield", "Ornithopter").destroy();
  game.resolveAll();
  expect(bob.life, "The Master, which watches for artifacts, triggers twice for Ornithopter").toBe(18);
  alice.put("battlefield", "Sol Ring").destroy();
  game.resolveAll();
  expect(bob.life, "It triggers once for Sol Ring, which is no creature").toBe(17);
});
