import { expect, scenario } from "judgecall";

export const about = "Drivnod, Carnage Dominus";

export const fromAnywhere = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const drivnod = alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Profane Memento");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  bears.destroy();
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "Profane Memento triggers twice when Bob's Bears die").toBe(22);

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect([drivnod.zone, alice.life], "It triggers just once for the Giant, which dies with Drivnod").toEqual([
    "graveyard",
    23,
  ]);
});

export const bothGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Profane Memento");
  bob.put("battlefield", "Ornithopter");

  alice.cast(alice.put("hand", "Shatterstorm"));
  game.resolveAll();
  expect(alice.life, "A Memento destroyed along with Bob's Ornithopter doesn't trigger at all").toBe(20);
  alice.put("battlefield", "Profane Memento");
  bob.put("battlefield", "Ornithopter").destroy();
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "One that stays triggers twice").toBe(22);
});

export const ownAndOthers = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Zulaport Cutthroat");
  const traveler = alice.put("battlefield", "Doomed Traveler");

  traveler.destroy();
  game.chooseFreely();
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Spirit Token"),
    "Doomed Traveler leaves two Spirits",
  ).toHaveLength(2);
  expect(bob.life, "The Cutthroat drains Bob twice").toBe(18);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  const fiend = alice.put("battlefield", "Footlight Fiend");
  const elves = bob.put("battlefield", "Llanowar Elves");

  fiend.destroy();
  alice.choose(elves);
  alice.choose(bob);
  game.resolveAll();
  expect([elves.zone, bob.life], "Alice aims one of the Fiend's triggers at the Elves and the other at Bob").toEqual([
    "graveyard",
    19,
  ]);
});

export const separateModes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  const atsushi = alice.put("battlefield", "Atsushi, the Blazing Sky");

  atsushi.destroy();
  alice.choose(0);
  alice.choose(1);
  game.resolveAll();
  expect(
    [alice.cards("exile").length, alice.cards("battlefield").length],
    "Atsushi exiles two cards with one trigger, and makes three Treasures with the other",
  ).toEqual([2, 4]);
});

export const separatePayments = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Soul Net");

  bob.put("battlefield", "Grizzly Bears").destroy();
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  expect(alice.life, "Alice pays for one of Soul Net's two triggers, and declines the other").toBe(21);
});

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Bastion of Remembrance");
  alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "The Bastion drains Bob twice for the Bears and twice for Drivnod").toBe(16);
});

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Bastion of Remembrance");
  const drivnod = alice.put("battlefield", "Drivnod, Carnage Dominus");
  drivnod.duplicate();

  alice.put("battlefield", "Grizzly Bears").destroy();
  game.chooseFreely();
  expect(game.stack, "With two Drivnods, the Bastion triggers three times").toHaveLength(3);
  game.resolveAll();
  drivnod.duplicate();
  alice.put("battlefield", "Grizzly Bears").destroy();
  game.chooseFreely();
  expect(game.stack, "With three, it triggers four times").toHaveLength(4);
});

export const legendRule = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Bastion of Remembrance");
  const drivnod = alice.put("battlefield", "Drivnod, Carnage Dominus");

  alice.cast(alice.put("hand", "Drivnod, Carnage Dominus"));
  game.resolve();
  game.chooseFreely(drivnod);
  game.resolveAll();
  expect(bob.life, "One Drivnod dies to the legend rule, and Bob is drained three times").toBe(17);
});

export const artifactCreature = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Viridian Revel");

  bob.put("battlefield", "Sol Ring").destroy();
  expect(game.stack, "Viridian Revel triggers once for a Sol Ring").toHaveLength(1);
  game.resolve();
  game.chooseFreely();
  bob.put("battlefield", "Ornithopter").destroy();
  game.chooseFreely();
  expect(game.stack, "It triggers twice for Ornithopter, an artifact creature").toHaveLength(2);
});
