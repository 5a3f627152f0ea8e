import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("205.1a: a new card type replaces the old ones and their subtypes, and counters and damage stay", ({ alice }) => {
  const golem = alice.creature("3/3", "", {
    type: "Artifact Creature — Food Golem",
    damage: 1,
    counters: { "+1/+1": 1 },
  });
  alice.effect("Target creature becomes a Frog until end of turn.", golem);
  expect(["Frog", "Golem", "Food"].map((type) => golem.is(type))).toEqual([true, false, true]);
  alice.effect("Target creature becomes an enchantment until end of turn.", golem);
  expect(["enchantment", "creature", "artifact", "Frog", "Food"].filter((type) => golem.is(type))).toEqual([
    "enchantment",
  ]);
  expect([golem.damage, golem.counters("+1/+1")]).toEqual([1, 1]);
});

test("205.2b, 300.2: an artifact creature is each of its types", ({ alice }) => {
  const golem = alice.creature("2/2", "", { type: "Artifact Creature — Golem" });
  alice.permanent("Enchantment", "Artifacts you control have flying.\nCreatures you control have haste.");
  expect([golem.has("flying"), golem.has("haste")]).toEqual([true, true]);
});

test("205.3d: an object can't gain a subtype of a type that it lacks", ({ alice }) => {
  const relic = alice.permanent("Artifact");
  alice.effect("Target permanent becomes a Goblin in addition to its other types until end of turn.", relic);
  alice.effect("Target permanent becomes a Forest in addition to its other types until end of turn.", relic);
  expect([relic.is("Goblin"), relic.is("Forest"), alice.canActivate(relic)]).toEqual([false, false, false]);
});

test("205.3g, 205.3h, 205.3i, 205.3j, 205.3m, 205.3q, 301.3, 303.3, 306.3, 310.3: each subtype goes with the card type that it belongs to", ({
  alice,
  defineData,
}) => {
  const kinds = {
    artifact: "Clue",
    enchantment: "Shrine",
    land: "Desert",
    planeswalker: "Jace",
    battle: "Siege",
    creature: "Elf",
  };
  const subtypes = Object.values(kinds);
  for (const [type, subtype] of Object.entries(kinds)) {
    const abilities = [{ kind: "static", affects: "self", changes: [{ change: "remove types", types: [type] }] }];
    const face = { types: Object.keys(kinds), subtypes, power: 9, toughness: 9, loyalty: 9, defense: 9, abilities };
    const card = alice.put("battlefield", defineData(`No ${type}`, face));
    expect(subtypes.filter((one) => !card.is(one))).toEqual([subtype]);
  }
});

test("205.3k, 304.3, 307.3: instants and sorceries share their subtypes", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you cast an Arcane spell, you gain 1 life.");
  for (const type of ["Instant — Arcane", "Sorcery — Lesson Arcane", "Sorcery — Trap"])
    alice.castAndResolve(alice.spell("Draw a card.", { type }));
  expect(alice.life).toBe(22);
});

test("205.3a, 302.3 example: a creature has each subtype after the dash", ({ alice }) => {
  const goblin = alice.creature("1/1 Goblin Wizard");
  alice.permanent("Enchantment", "Goblins get +1/+0.\nWizards get +0/+1.\nElves get +5/+5.");
  expect(size(goblin)).toBe("2/2");
});

test("305.5 example, 205.4a, 205.4c, 305.8: a land has its subtype, and is basic only by its supertype", ({
  alice,
}) => {
  const lands = ["Basic Land — Mountain", "Land — Mountain"].map((type) => alice.permanent(type));
  alice.effect("You gain 1 life for each Mountain you control. Destroy all nonbasic lands.");
  expect([alice.life, lands.map(({ zone }) => zone)]).toEqual([22, ["battlefield", "graveyard"]]);
});

test("308.2: a kindred card has creature types", ({ alice }) => {
  const card = alice.permanent("Kindred Enchantment — Merfolk", "Changeling");
  alice.effect("You gain 1 life for each Goblin you control.");
  expect([card.is("creature"), alice.life]).toEqual([false, 21]);
});

test("205.4d, 306.4: the legend rule goes by name, and not by planeswalker type", ({ alice }) => {
  const jace = (name) => alice.permanent("Legendary Planeswalker — Jace", "", { name, loyalty: 3, zone: "hand" });
  const [first, other] = [alice.castAndResolve(jace("Jace the Elder")), alice.castAndResolve(jace("Jace the Younger"))];
  alice.choose(alice.castAndResolve(jace("Jace the Elder")));
  expect([first.zone, other.zone]).toEqual(["graveyard", "battlefield"]);
});

test("205.4e: a legendary sorcery needs a legendary creature or planeswalker", ({ alice }) => {
  const spell = alice.spell("You gain 1 life.", { type: "Legendary Sorcery" });
  alice.permanent("Legendary Artifact");
  expectIllegal(() => alice.cast(spell));
  alice.permanent("Legendary Planeswalker — Jace", "", { loyalty: 1 });
  expect(alice.castAndResolve(spell).zone).toBe("graveyard");
});

test("205.4f: a world permanent makes way for a newer one", ({ alice, bob }) => {
  const old = bob.permanent("World Enchantment");
  alice.castAndResolve(alice.permanent("World Enchantment", "", { zone: "hand" }));
  expect(old.zone).toBe("graveyard");
});

test("208.2, 208.4, 208.4a, 208.4b: base power is what is defined or set, before bonuses and counters", ({ alice }) => {
  alice.permanent("Enchantment", "Creatures you control with base power 1 have flying.");
  const star = alice.creature("*/4", "This creature's power is equal to the number of enchantments you control.", {
    counters: { "+1/+1": 1 },
  });
  expect([star.power, star.basePower]).toEqual([2, 1]);
  alice.effect("Target creature has base power and toughness 5/5 until end of turn.", star);
  expect([star.power, star.basePower]).toEqual([6, 5]);
});
