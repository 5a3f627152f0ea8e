import { expect, expectIllegal, size, test } from "./testing/kit.ts";

test("202.2a example: an object has the colors of its mana cost", ({ alice }) => {
  const colors = ["{2}{W}", "{2}", "{2}{W}{B}"].map((cost) => alice.creature("1/1", "", { cost }).colors);
  expect(colors).toEqual([["W"], [], ["W", "B"]]);
});

test("202.3 example: mana value adds up generic and colored mana", ({ alice }) => {
  expect(alice.creature("1/1", "", { cost: "{3}{U}{U}" }).manaValue).toBe(5);
});

test("202.3b example 1: a transformed permanent keeps its front face's mana value", ({ game, alice }) => {
  const hunter = alice.put("battlefield", "Huntmaster of the Fells");
  expect(hunter.manaValue).toBe(4);
  alice.cast(alice.spell("Transform target creature."), { targets: [hunter] });
  game.resolve();
  expect([hunter.name, hunter.manaValue]).toEqual(["Ravager of the Fells", 4]);
});

test("202.3b example 2: what enters as a copy of a back face has mana value 0", ({ alice, bob }) => {
  bob.put("battlefield", "Ravager of the Fells");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect([copy.name, copy.manaValue]).toEqual(["Ravager of the Fells", 0]);
});

test("202.3b example 3: a back face that copies another back face has mana value 0", ({ alice, bob }) => {
  const insect = alice.put("battlefield", "Insectile Aberration");
  const ravager = bob.put("battlefield", "Ravager of the Fells");
  expect(insect.manaValue).toBe(1);
  alice.effect("Target creature you control becomes a copy of target creature an opponent controls.", insect, ravager);
  expect([insect.name, insect.manaValue]).toEqual(["Ravager of the Fells", 0]);
});

test("202.3f example 1: a two-color hybrid symbol counts 1", ({ alice }) => {
  expect(alice.creature("1/1", "", { cost: "{1}{W/U}{W/U}" }).manaValue).toBe(3);
});

test("202.3f example 2: a hybrid symbol counts its larger half", ({ alice }) => {
  expect(alice.creature("1/1", "", { cost: "{2/B}{2/B}{2/B}" }).manaValue).toBe(6);
});

test("202.3g example: a Phyrexian symbol counts 1", ({ alice }) => {
  expect(alice.creature("1/1", "", { cost: "{1}{W/P}{W/P}" }).manaValue).toBe(3);
});

test("205.3b example: each word after the dash is a subtype", ({ alice }) => {
  const goblin = alice.creature("1/1", "", { type: "Creature — Goblin Wizard" });
  expect([goblin.is("Goblin"), goblin.is("Wizard"), goblin.is("Elf")]).toEqual([true, true, false]);
  expect(alice.permanent("Basic Land — Mountain").is("Mountain")).toBe(true);
  expect(alice.permanent("Artifact — Equipment").is("Equipment")).toBe(true);
});

test("205.3c example: on a land creature each subtype belongs to its own card type", ({ alice }) => {
  const dryad = alice.creature("1/1", "", { type: "Land Creature — Forest Dryad" });
  alice.effect("Target creature loses all creature types until end of turn.", dryad);
  expect([dryad.is("Forest"), dryad.is("Dryad")]).toEqual([true, false]);
});

test("205.3e example: only one real creature type can be chosen", ({ alice }) => {
  const banner = alice.permanent(
    "Enchantment",
    "As this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+3.",
  );
  for (const word of ["Merfolk Wizard", "artifact", "opponent", "Swamp", "truck"])
    expectIllegal(() => alice.choose(word));
  alice.choose("Merfolk");
  expect([banner.zone, alice.creature("1/1", "", { type: "Creature — Merfolk" }).power]).toEqual(["battlefield", 2]);
});

test("208.2a example: a number that can't be found off the battlefield is 0", ({ alice, bob }) => {
  bob.creature("1/1");
  expect(size(alice.put("graveyard", "Lost Order of Jarkeld"))).toBe("1/1");
});

test("201.2b example: a nameless creature doesn't have a different name", ({ game, alice, bob }) => {
  alice.permanent(
    "Enchantment",
    "At the beginning of your upkeep, if you control four or more Imps with different names, you gain 5 life.",
  );
  alice.permanent("Enchantment", "Creatures you control are Imps in addition to their other types.");
  for (const faceDown of [false, false, false, true]) alice.creature("2/2", "", { faceDown });
  game.advanceTo("upkeep", alice);
  expect(game.stack.length).toBe(0);
  alice.creature("2/2");
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack.length).toBe(1);
});

test("201.4a example: naming an artifact card goes by the printed card", ({ alice, bob }) => {
  const land = bob.permanent("Land — Island", "", { name: "Shoal" });
  bob.permanent("Artifact", "", { name: "Trinket", zone: "hand" });
  alice.effect("Target land becomes an artifact in addition to its other types.", land);
  alice.permanent(
    "Enchantment",
    "As this enchantment enters, choose an artifact card name.\nSpells with the chosen name can't be cast.",
  );
  expectIllegal(() => alice.choose("Shoal"), "201.4");
  alice.choose("Trinket");
  expectIllegal(() => alice.cast(alice.put("hand", "Trinket")));
});

test("208.3: off the battlefield, a Vehicle has its power, but a station card's is part of an ability", ({ alice }) => {
  const powers = ["Smuggler's Copter", "Wurmwall Sweeper"].map((name) => alice.put("graveyard", name).power);
  expect(powers).toEqual([3, undefined]);
});
