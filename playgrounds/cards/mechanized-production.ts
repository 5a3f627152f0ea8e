import { expect, scenario } from "judgecall";

export const about = "Mechanized Production";

export const allMustBeArtifacts = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ring = alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Mechanized Production", { attachedTo: ring });
  alice.createToken("Treasure", 8);
  const song = bob.put("battlefield", "Song of the Dryads", { attachedTo: alice.card("Treasure") });

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(game.over, "One of Alice's eight Treasures is only a Forest, so she doesn't win").toBe(false);
  song.destroy();
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(game.winner, "With all eight artifacts again, she wins in her next upkeep").toBe(alice);
});

export const checkComesFirst = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const statue = alice.put("battlefield", "Prized Statue");
  alice.put("battlefield", "Mechanized Production", { attachedTo: statue });
  alice.createToken("Treasure", 7);

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(
    alice.cards("battlefield").filter((name) => name === "Treasure Token"),
    "The new Prized Statue's trigger makes an eighth Treasure",
  ).toHaveLength(8);
  expect(game.over, "That comes after the count, so Alice doesn't win").toBe(false);
});

export const entersTrigger = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const wellspring = alice.put("battlefield", "Ichor Wellspring");
  alice.put("battlefield", "Mechanized Production", { attachedTo: wellspring });

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.cards("hand"), "The copy of Ichor Wellspring draws Alice a card").toEqual(["Wastes"]);
});

export const entersWith = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const magnet = alice.put("battlefield", "Tumble Magnet", { counters: { charge: 1 } });
  const heart = bob.put("battlefield", "Coldsteel Heart");
  bob.choose("G");
  alice.put("battlefield", "Mechanized Production", { attachedTo: magnet });
  bob.put("battlefield", "Mechanized Production", { attachedTo: heart });

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(
    alice.card("Tumble Magnet", "battlefield", 1).counters("charge"),
    "Alice's copy of Tumble Magnet enters with three counters",
  ).toBe(3);
  game.advanceTo("upkeep", bob);
  game.resolve();
  bob.choose("R");
  expect(
    bob.card("Coldsteel Heart", "battlefield", 1).couldProduce(),
    "Bob chooses a new color for his copy of Coldsteel Heart",
  ).toEqual(["R"]);
});

export const bothLeave = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  const ring = alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Mechanized Production", { attachedTo: ring });
  const gust = bob.put("hand", "Fracturing Gust");

  game.advanceTo("upkeep", alice);
  bob.cast(gust);
  game.resolveAll();
  expect(
    [ring.zone, alice.cards("battlefield")],
    "Sol Ring and the Aura are destroyed together, and Alice gets a copy of the Ring",
  ).toEqual(["graveyard", ["Sol Ring"]]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const chalice = alice.put("hand", "Chalice of the Void");

  alice.cast(chalice, { x: 3 });
  game.resolve();
  alice.put("battlefield", "Mechanized Production", { attachedTo: chalice });
  game.advanceTo("upkeep", alice);
  game.resolve();
  const copy = alice.card("Chalice of the Void", "battlefield", 1);
  expect(
    [copy.manaValue, copy.counters("charge")],
    "The Chalice was cast with X = 3, but its copy has mana value 0 and no counters",
  ).toEqual([0, 0]);
});

export const copyOfToken = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const treasure = alice.put("battlefield", "Treasure");
  alice.put("battlefield", "Mechanized Production", { attachedTo: treasure });
  alice.put("battlefield", "Ensoul Artifact", { attachedTo: treasure });

  game.advanceTo("upkeep", alice);
  game.resolve();
  const copy = alice.card("Treasure", "battlefield", 1);
  expect(
    [treasure.is("creature"), copy.is("creature"), copy.is("Treasure")],
    "The Treasure has been made a creature, but its copy is a plain Treasure",
  ).toEqual([true, false, true]);
});

export const copyOfCopy = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ring = bob.put("battlefield", "Sol Ring");
  const steel = alice.put("battlefield", "Sculpting Steel", { asEffect: true });
  alice.choose(ring);
  alice.put("battlefield", "Mechanized Production", { attachedTo: steel });

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(alice.cards("battlefield"), "The Steel is copying Sol Ring, so the token is a Sol Ring").toEqual([
    "Sol Ring",
    "Mechanized Production",
    "Sol Ring",
  ]);
});

export const artifactLeaves = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ring = alice.put("battlefield", "Sol Ring");
  const production = alice.put("battlefield", "Mechanized Production", { attachedTo: ring });
  alice.createToken("Treasure", 8);

  game.advanceTo("upkeep", alice);
  ring.destroy();
  expect(production.zone, "Sol Ring is destroyed in response, and the Aura goes to the graveyard").toBe("graveyard");
  game.resolve();
  expect(alice.cards("battlefield"), "No copy of Sol Ring is made").not.toContain("Sol Ring");
  expect(game.winner, "Alice still wins with her eight Treasures").toBe(alice);
});

export const winInUpkeep = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ring = alice.put("battlefield", "Sol Ring");
  alice.put("battlefield", "Mechanized Production", { attachedTo: ring });
  alice.createToken("Treasure", 8);

  game.advanceTo("upkeep", alice);
  expect(game.over, "Alice has had eight Treasures since Bob's turn, and hasn't won yet").toBe(false);
  game.resolve();
  expect(game.winner, "She wins as the trigger resolves, although the Aura is on Sol Ring").toBe(alice);
});

export const printedOnly = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Mechanized Production", { attachedTo: thopter });
  alice.put("battlefield", "Holy Strength", { attachedTo: thopter });
  const wisps = alice.put("hand", "Niveous Wisps");

  game.advanceTo("upkeep", alice);
  alice.cast(wisps, { targets: [thopter] });
  game.resolveAll();
  const copy = alice.card("Ornithopter", "battlefield", 1);
  expect(
    [thopter.tapped, thopter.colors, thopter.power],
    "The Ornithopter is tapped and white, with power 2 from a counter and an Aura",
  ).toEqual([true, ["W"], 2]);
  expect([copy.tapped, copy.colors, copy.power, copy.toughness], "Its copy is an untapped, colorless 0/2").toEqual([
    false,
    [],
    0,
    2,
  ]);
});
