import { expect, scenario } from "judgecall";

export const about = "Maskwood Nexus";

export const everyZone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "Maskwood Nexus");
  const inHand = bob.put("hand", "Changeling Outcast");
  const inGraveyard = bob.put("graveyard", "Changeling Outcast");
  const inLibrary = bob.put("library", "Changeling Outcast");
  const inExile = bob.put("exile", "Changeling Outcast");

  alice.activate(nexus);
  game.resolveAll();
  nexus.destroy();
  expect(alice.card("Shapeshifter Token").is("Elf"), "On the battlefield, the Nexus's changeling token is an Elf").toBe(
    true,
  );
  expect(
    [inHand, inGraveyard, inLibrary, inExile].every((card) => card.is("Elf")),
    "So are Bob's changelings in his hand, graveyard, library and exile",
  ).toBe(true);
});

export const newType = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "Maskwood Nexus");
  alice.activate(nexus);
  game.resolveAll();
  const token = alice.card("Shapeshifter Token");

  bob.cast(bob.put("hand", "Serpentine Ambush"), { targets: [token] });
  game.resolveAll();
  expect(
    [token.is("Serpent"), token.is("Elf"), token.is("Shapeshifter")],
    "The token becomes a Serpent and nothing else",
  ).toEqual([true, false, false]);
  expect(token.has("changeling"), "It still has changeling").toBe(true);
});

export const losesAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "Maskwood Nexus");
  alice.activate(nexus);
  game.resolveAll();
  const token = alice.card("Shapeshifter Token");
  nexus.destroy();

  bob.put("battlefield", "Humility", { asEffect: true });
  expect(token.has("changeling"), "Under Humility, the token has no changeling").toBe(false);
  expect([token.is("Elf"), token.is("Goblin")], "Even with the Nexus gone, it keeps all its creature types").toEqual([
    true,
    true,
  ]);
});

export const entersAsWarrior = scenario(({ alice }) => {
  alice.put("battlefield", "Maskwood Nexus");
  alice.put("battlefield", "Bramblewood Paragon");

  const bears = alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(bears.counters("+1/+1"), "The Bears enter as a Warrior, with the Paragon's counter").toBe(1);
});

export const notJustAShapeshifter = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "Maskwood Nexus");
  const outcast = bob.put("hand", "Changeling Outcast");
  const types = ["Shapeshifter", "Elf", "Dwarf", "Sliver", "Goat", "Coward", "Zombie"];

  alice.activate(nexus);
  game.resolveAll();
  nexus.destroy();
  expect(
    types.every((type) => alice.card("Shapeshifter Token").is(type)),
    "The Shapeshifter token is also an Elf, Dwarf, Sliver, Goat, Coward and Zombie",
  ).toBe(true);
  expect(
    types.every((type) => outcast.is(type)),
    "So is Bob's changeling card",
  ).toBe(true);
});

export const nexusLeaves = scenario(({ game, alice }) => {
  game.supplyMana();
  const nexus = alice.put("battlefield", "Maskwood Nexus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activate(nexus);
  game.resolveAll();

  expect(bears.is("Elf"), "With the Nexus, the Bears are an Elf").toBe(true);
  nexus.destroy();
  expect([bears.is("Bear"), bears.is("Elf")], "Without it, they are just a Bear").toEqual([true, false]);
  expect(alice.card("Shapeshifter Token").is("Elf"), "The token is still an Elf").toBe(true);
});
