import { expect, scenario } from "judgecall";

export const about = "Clever Concealment";

export const leavesCombat = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant, angel);
  bob.block([bears, giant]);
  alice.cast(alice.put("hand", "Clever Concealment"), { targets: [angel], helpers: [] });
  bob.cast(bob.put("hand", "Clever Concealment"), { targets: [bears], helpers: [] });
  game.resolveAll();
  expect(
    [angel.attacking, bears.blocking],
    "The Angel is no longer attacking, and the Bears no longer blocking",
  ).toEqual([false, false]);
  game.advanceTo("end of combat");
  expect([bob.life, giant.damage], "Neither of them deals combat damage").toEqual([20, 0]);
});

export const forAsLongAs = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const flayer = alice.put("hand", "Mind Flayer");
  const concealment = alice.put("hand", "Clever Concealment");

  alice.cast(flayer);
  game.resolveAll();
  alice.choose(giant);
  expect(giant.controller, "Mind Flayer takes the Giant").toBe(alice);
  alice.cast(concealment, { targets: [flayer], helpers: [] });
  game.resolve();
  expect(giant.controller, "Bob gets it back when the Flayer phases out").toBe(bob);
  game.advanceTo("upkeep", alice);
  expect([flayer.phasedOut, giant.controller], "He keeps it after the Flayer phases in").toEqual([false, bob]);
});

export const attachmentsGoAlong = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const concealment = alice.put("hand", "Clever Concealment");

  alice.cast(concealment, { targets: [bears], helpers: [] });
  game.resolve();
  expect([splitter.phasedOut, pacifism.phasedOut], "Bonesplitter and Bob's Pacifism phase out with the Bears").toEqual([
    true,
    true,
  ]);
  game.advanceTo("upkeep", bob);
  expect(pacifism.phasedOut, "Pacifism doesn't come back in Bob's turn").toBe(true);
  game.advanceTo("upkeep", alice);
  expect([bears.phasedOut, splitter.phasedOut, pacifism.phasedOut], "All three phase in together in Alice's").toEqual([
    false,
    false,
    false,
  ]);
  expect([splitter.attachedTo, pacifism.attachedTo], "Both are still attached").toEqual([bears, bears]);
});

export const phasingBackIn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  const elves = alice.put("battlefield", "Llanowar Elves");
  const concealment = alice.put("hand", "Clever Concealment");

  alice.cast(concealment, { targets: [bears, elves], helpers: [] });
  game.advanceTo("end", bob);
  expect(bears.phasedOut, "The Bears stay phased out through Bob's turn").toBe(true);
  game.advanceTo("upkeep", alice);
  expect(
    [bears.phasedOut, bears.tapped, bears.counters("+1/+1")],
    "In Alice's untap step they phase in and untap, with their counter",
  ).toEqual([false, false, 1]);
  expect(alice.canActivate(elves), "The Elves can tap for mana at once").toBe(true);
  alice.attack(bears);
  expect(bears.attacking, "The Bears can attack that turn").toBe(true);
});

export const asIfGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const anthem = alice.put("battlefield", "Glorious Anthem");
  const warden = alice.put("battlefield", "Soul Warden");
  const giant = bob.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.cast(alice.put("hand", "Clever Concealment"), { targets: [anthem, warden], helpers: [] });
  game.resolve();
  expect(bob.canCast(shock, { targets: [warden] }), "Bob can't target the phased-out Warden").toBe(false);
  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect([bears.power, game.stack], "New Bears get nothing from the Anthem, and don't trigger the Warden").toEqual([
    2,
    [],
  ]);
  expect(alice.canAttack(warden), "The Warden can't attack").toBe(false);
  game.advanceTo("precombat main", bob);
  bob.attack(giant);
  expect(alice.canBlock([warden, giant]), "It can't block").toBe(false);
});

export const noTriggers = scenario(({ game, alice }) => {
  game.supplyMana();
  const tusk = alice.put("battlefield", "Thragtusk");
  const concealment = alice.put("hand", "Clever Concealment");

  alice.cast(concealment, { targets: [tusk], helpers: [] });
  game.resolve();
  expect([tusk.phasedOut, game.stack], "Thragtusk phases out without triggering its leaves ability").toEqual([
    true,
    [],
  ]);
  game.advanceTo("draw", alice);
  expect([tusk.phasedOut, alice.life], "It phases in without gaining Alice life").toEqual([false, 20]);
});
