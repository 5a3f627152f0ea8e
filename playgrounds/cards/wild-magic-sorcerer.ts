import { expect, scenario } from "judgecall";

export const about = "Wild-Magic Sorcerer";

export const manaValueOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Wild-Magic Sorcerer");
  bob.put("battlefield", "Sphere of Resistance");
  const bolt = alice.put("hand", "Demon Bolt");
  const angel = bob.put("battlefield", "Serra Angel");
  const bears = alice.put("library", "Grizzly Bears");

  alice.use(bolt, "foretell");
  game.advanceTo("upkeep", bob);
  alice.put("library", "Gray Ogre");
  alice.cast(bolt, { targets: [angel] });
  expect([bolt.manaSpent, bolt.manaValue], "Foretold and taxed, Demon Bolt costs two, but has mana value 3").toEqual([
    2, 3,
  ]);
  game.resolve();
  alice.choose(true);
  expect(bears.zone, "It cascades past a three-mana Ogre into the two-mana Bears").toBe("stack");
});

export const resultingSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Wild-Magic Sorcerer");
  const impulse = alice.put("hand", "Reckless Impulse");
  bob.put("battlefield", "Serra Angel");
  const [ogre, , killer] = alice.setLibrary(["Gray Ogre", "Wastes", "Giant Killer"]);

  alice.cast(impulse);
  game.resolveAll();
  alice.cast(ogre);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Chop Down")),
    "The three-mana Ogre finds Giant Killer, but Alice can't cast its three-mana Adventure",
  ).toBe(false);
  alice.choose(true);
  expect([killer.zone, killer.name], "She can cast the one-mana creature").toEqual(["stack", "Giant Killer"]);
});

export const arrivesLate = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Wrenn's Resolve");
  const angel = alice.put("library", "Serra Angel");
  const bears = alice.put("library", "Grizzly Bears");
  const giant = alice.put("library", "Hill Giant", { position: 3 });
  const second = alice.put("hand", "Wrenn's Resolve");

  alice.cast(first);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  alice.cast(bears);
  game.resolveAll();
  alice.put("battlefield", "Wild-Magic Sorcerer", { asEffect: true });
  alice.cast(angel);
  expect(game.stack, "The Angel is Alice's second spell from exile this turn, and doesn't cascade").toHaveLength(1);
  game.advanceTo("precombat main", alice);
  alice.cast(giant);
  expect(game.stack, "Next turn her first one does").toHaveLength(2);
});

export const twoSorcerers = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Wild-Magic Sorcerer");
  alice.put("battlefield", "Wild-Magic Sorcerer");
  const impulse = alice.put("hand", "Reckless Impulse");
  const giant = alice.put("library", "Hill Giant");

  alice.cast(impulse);
  game.resolveAll();
  alice.cast(giant);
  expect(
    game.stack.map((item) => item.kind),
    "The Giant is her second spell but her first from exile, and cascades twice",
  ).toEqual(["triggered", "triggered", "spell"]);
});

export const intoAnother = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Wild-Magic Sorcerer");
  const impulse = alice.put("hand", "Reckless Impulse");
  const [angel, , sorcerer, bears] = alice.setLibrary([
    "Serra Angel",
    "Wastes",
    "Wild-Magic Sorcerer",
    "Grizzly Bears",
  ]);

  alice.cast(impulse);
  game.resolveAll();
  alice.cast(angel);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(
    [sorcerer.zone, angel.zone, bears.zone, game.question],
    "The new Sorcerer and the Angel resolve, and nothing else is cascaded into",
  ).toEqual(["battlefield", "battlefield", "library", undefined]);
});
