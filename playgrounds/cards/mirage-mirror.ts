import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mirage Mirror";

export const legendRule = scenario(({ game, alice }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda");

  alice.activate(mirror, { targets: [isamaru] });
  game.resolve();
  alice.choose(isamaru);
  expect([isamaru.zone, mirror.zone], "Alice keeps Isamaru, and the Mirror goes to her graveyard").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const copiesAura = scenario(({ game, alice }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const flight = alice.put("battlefield", "Flight", { attachedTo: bears });

  alice.activate(mirror, { targets: [flight] });
  game.resolve();
  expect(mirror.zone, "As a Flight that enchants nothing, the Mirror is put into the graveyard").toBe("graveyard");
});

export const attachedAura = scenario(({ game, alice }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const flight = alice.put("battlefield", "Flight", { attachedTo: giant });
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.activate(mirror, { targets: [flight] });
  alice.activate(mirror, { targets: [splitter] });
  game.resolve();
  mirror.attachTo(bears);
  game.resolve();
  expect(
    [mirror.name, mirror.attachedTo],
    "Attached as a Bonesplitter first, it stays on the Bears as a Flight",
  ).toEqual(["Flight", bears]);
});

export const copiesEquipment = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.activate(mirror, { targets: [splitter] });
  game.resolveAll();
  alice.activate(mirror, { targets: [bears] });
  game.resolveAll();
  expect(mirror.attachedTo, "As a Bonesplitter, the Mirror equips the Bears").toBe(bears);
  game.advanceTo("upkeep", bob);
  expect([mirror.zone, mirror.attachedTo], "Itself again, it is unattached").toEqual(["battlefield", undefined]);
});

export const summoningSick = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Mirage Mirror", { asEffect: true });
  const second = alice.put("battlefield", "Mirage Mirror", { asEffect: true });
  const elves = alice.put("battlefield", "Llanowar Elves");
  const goblin = alice.put("battlefield", "Raging Goblin");

  alice.activate(first, { targets: [elves] });
  alice.activate(second, { targets: [goblin] });
  game.resolveAll();
  expectIllegal(() => alice.activate(first), "302.6", "As Llanowar Elves, the new Mirror can't tap for mana");
  expectIllegal(() => alice.attack(first), "302.6", "It can't attack either");
  expect(alice.canAttack(second), "One that copies Raging Goblin has haste, and can").toBe(true);
});

export const copiesCopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const angel = bob.put("battlefield", "Serra Angel");
  const clone = bob.put("battlefield", "Clone");
  bob.choose(angel);

  alice.activate(mirror, { targets: [clone] });
  game.resolveAll();
  expect(mirror.name, "Copying Bob's Clone, the Mirror is a Serra Angel").toBe("Serra Angel");
});

export const earlierEffects = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const hippo = bob.put("battlefield", "Rampaging Hippo");
  const sandwalla = bob.put("battlefield", "Frilled Sandwalla");

  alice.activate(mirror, { targets: [hippo] });
  alice.activate(mirror, { targets: [sandwalla] });
  game.resolve();
  alice.activate(mirror);
  game.resolve();
  expect([mirror.name, mirror.power], "First the Mirror is a Sandwalla, and pumps itself to 3/3").toEqual([
    "Frilled Sandwalla",
    3,
  ]);
  game.resolve();
  expect([mirror.name, mirror.power], "Then it is the 5/6 Hippo, still with +2/+2").toEqual(["Rampaging Hippo", 7]);
  game.advanceTo("upkeep", bob);
  expect(mirror.name, "When the turn ends, both copy effects end").toBe("Mirage Mirror");
});

export const onlyPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Mirage Mirror");
  const second = alice.put("battlefield", "Mirage Mirror");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const clone = bob.put("battlefield", "Clone", { counters: { "+1/+1": 2 } });
  bob.choose(bears);
  const vault = bob.put("battlefield", "Mutavault");
  const frog = alice.put("hand", "Turn to Frog");
  alice.cast(frog, { targets: [clone] });
  bob.activate(vault, { ability: 1 });
  game.resolveAll();

  alice.activate(first, { targets: [clone] });
  alice.activate(second, { targets: [vault] });
  game.resolveAll();
  expect(
    [first.is("Bear"), first.colors, first.power],
    "The Cloned Bears are a blue Frog with counters, but their copy is a green 2/2 Bear",
  ).toEqual([true, ["G"], 2]);
  expect([second.name, second.is("creature")], "The copy of an animated Mutavault is no creature").toEqual([
    "Mutavault",
    false,
  ]);
});

export const abilityGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(mirror, { targets: [bears] });
  game.resolveAll();
  expect([mirror.name, mirror.abilities], "As Grizzly Bears, the Mirror has no abilities").toEqual([
    "Grizzly Bears",
    [],
  ]);
});
