import { expect, scenario } from "judgecall";

export const about = "Grafdigger's Cage";

export const castFromExile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grafdigger's Cage");
  alice.put("battlefield", "Future Sight");
  const bears = alice.put("library", "Grizzly Bears");

  expect(alice.canCast(bears), "Alice can't cast the Bears from the top of her library").toBe(false);
  alice.cast(alice.put("hand", "Bloodbraid Elf"));
  game.resolveAll();
  alice.choose(true);
  expect(bears.zone, "Cascade exiles them first, so she can cast them that way").toBe("battlefield");
});

export const asItIsInTheGraveyard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grafdigger's Cage");
  const thopter = bob.put("battlefield", "Ornithopter");
  const ring = bob.put("battlefield", "Sol Ring");
  const steel = alice.put("graveyard", "Sculpting Steel");
  const metamorph = alice.put("graveyard", "Phyrexian Metamorph");

  alice.cast(alice.put("hand", "Refurbish"), { targets: [steel] });
  game.resolve();
  alice.choose(thopter);
  expect([steel.zone, steel.is("creature")], "Sculpting Steel returns, even as a copy of a creature").toEqual([
    "battlefield",
    true,
  ]);
  alice.cast(alice.put("hand", "Refurbish"), { targets: [metamorph] });
  game.resolve();
  game.chooseFreely(true, ring);
  expect(metamorph.zone, "The Metamorph is a creature card, so it can't return, even to copy Sol Ring").toBe(
    "graveyard",
  );
});

export const noManifesting = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const cage = bob.put("battlefield", "Grafdigger's Cage");
  const forest = alice.put("library", "Forest");

  alice.cast(alice.put("hand", "Soul Summons"));
  game.resolve();
  expect(
    [forest.zone, alice.cards("battlefield")],
    "Soul Summons can't manifest even a Forest from the library",
  ).toEqual(["library", []]);
  alice.cast(alice.put("hand", "Disenchant"), { targets: [cage] });
  game.resolve();
  alice.cast(alice.put("hand", "Soul Summons"));
  game.resolve();
  expect([forest.zone, forest.faceDown], "Once the Cage is gone, it can").toEqual(["battlefield", true]);
});

export const landsAreFine = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grafdigger's Cage");
  alice.put("battlefield", "Crucible of Worlds");
  alice.put("battlefield", "Oracle of Mul Daya");
  const forest = alice.put("graveyard", "Forest");
  const island = alice.put("library", "Island");
  const think = alice.put("graveyard", "Think Twice");

  alice.play(forest);
  alice.play(island);
  expect(
    [forest.zone, island.zone, alice.canCast(think)],
    "Alice plays a land from each place, though she can't flash back a spell",
  ).toEqual(["battlefield", "battlefield", false]);
});
