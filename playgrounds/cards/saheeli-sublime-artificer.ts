import { expect, scenario } from "judgecall";

export const about = "Saheeli, Sublime Artificer";

export const earlierEffects = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const thopter = alice.put("battlefield", "Ornithopter");
  const angel = alice.put("battlefield", "Serra Angel");

  bob.cast(bob.put("hand", "Giant Growth"), { targets: [thopter] });
  game.resolveAll();
  alice.activate(saheeli, { targets: [thopter, angel] });
  game.resolveAll();
  expect([thopter.name, thopter.power], "The Thopter becomes an Angel, and still has Giant Growth's +3/+3").toEqual([
    "Serra Angel",
    7,
  ]);
});

export const summoningSick = scenario(({ game, alice }) => {
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const ring = alice.put("battlefield", "Sol Ring", { asEffect: true });

  alice.activate(saheeli, { targets: [ring, elves] });
  game.resolveAll();
  expect(
    [ring.name, alice.canAttack(ring), alice.canActivate(ring)],
    "The new Ring, now Llanowar Elves, can't attack or tap for mana",
  ).toEqual(["Llanowar Elves", false, false]);
  alice.put("battlefield", "Fervor");
  expect([alice.canAttack(ring), alice.canActivate(ring)], "With haste it can do either").toEqual([true, true]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const ring = alice.put("battlefield", "Sol Ring");
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  alice.choose(angel);

  alice.activate(saheeli, { targets: [ring, clone] });
  game.resolveAll();
  expect(ring.name, "Copying the Clone, the Ring becomes Serra Angel").toBe("Serra Angel");
});

export const attachedEquipment = scenario(({ game, alice }) => {
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const collar = alice.put("battlefield", "Basilisk Collar");
  const ring = alice.put("battlefield", "Sol Ring");

  alice.activate(saheeli, { targets: [splitter, collar] });
  game.resolveAll();
  expect(
    [splitter.attachedTo, bears.has("deathtouch")],
    "As a Basilisk Collar, Bonesplitter stays on the Bears",
  ).toEqual([bears, true]);
  game.advanceTo("precombat main", alice);
  alice.activate(saheeli, { targets: [splitter, ring] });
  game.resolveAll();
  expect(splitter.attachedTo, "As a Sol Ring next turn, it comes off").toBeUndefined();
});

export const fallsOffLater = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const ring = alice.put("battlefield", "Sol Ring");

  alice.activate(saheeli, { targets: [ring, splitter] });
  game.resolveAll();
  alice.activate(ring, { targets: [bears] });
  game.resolveAll();
  expect(ring.attachedTo, "As a Bonesplitter, the Ring equips the Bears").toBe(bears);
  game.advanceTo("upkeep", bob);
  expect([ring.name, ring.attachedTo], "Once it is a Sol Ring again, it is unattached").toEqual([
    "Sol Ring",
    undefined,
  ]);
});

export const servoFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Saheeli, Sublime Artificer");
  const first = alice.put("hand", "Divination");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(first);
  game.resolve();
  expect(
    [alice.cards("battlefield").length, first.zone],
    "The Servo arrives while Divination is still on the stack",
  ).toEqual([2, "stack"]);
  game.resolveAll();

  alice.cast(ring);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [ring] });
  game.resolveAll();
  expect([alice.cards("battlefield").length, ring.zone], "A second comes although Sol Ring is countered").toEqual([
    3,
    "graveyard",
  ]);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const ring = alice.put("battlefield", "Sol Ring");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const mutavault = alice.put("battlefield", "Mutavault");

  bob.cast(bob.put("hand", "Giant Growth"), { targets: [bears] });
  bob.cast(bob.put("hand", "Crimson Wisps"), { targets: [bears] });
  game.resolveAll();
  alice.activate(saheeli, { targets: [ring, bears] });
  game.resolveAll();
  expect([bears.power, ring.power, ring.colors], "The Bears are a red 6/6, but the copy is a green 2/2").toEqual([
    6,
    2,
    ["G"],
  ]);

  game.advanceTo("precombat main", alice);
  alice.activate(mutavault, { ability: 1 });
  game.resolveAll();
  alice.activate(saheeli, { targets: [ring, mutavault] });
  game.resolveAll();
  expect([ring.name, ring.is("creature")], "A copy of an animated Mutavault isn't a creature").toEqual([
    "Mutavault",
    false,
  ]);
});

export const copiableException = scenario(({ game, alice }) => {
  game.supplyMana();
  const saheeli = alice.put("battlefield", "Saheeli, Sublime Artificer");
  const ring = alice.put("battlefield", "Sol Ring");
  const angel = alice.put("battlefield", "Serra Angel");
  const clone = alice.put("hand", "Clone");

  alice.activate(saheeli, { targets: [ring, angel] });
  game.resolveAll();
  expect([ring.is("artifact"), ring.is("creature")], "The Ring becomes an Angel that is an artifact creature").toEqual([
    true,
    true,
  ]);
  alice.cast(clone);
  game.resolve();
  alice.choose(ring);
  expect([clone.name, clone.is("artifact")], "A Clone of it is an artifact too").toEqual(["Serra Angel", true]);
});
