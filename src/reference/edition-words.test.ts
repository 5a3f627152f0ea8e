import { describe, expect, it } from "vitest";
import { familyOf, subtypesOf } from "../cards/index.ts";
import { createCatalog } from "../library/catalog.ts";
import { runSource } from "../library/proofs.ts";
import { compileCard, compileUnder } from "../oracle/compile.ts";
import { listedSubtypes, wordsOfEdition } from "./edition-words.ts";
import { loadReference, openReference } from "./load.ts";
import type { Edition } from "./model.ts";

const TEXTS = [
  "Ours are called artifact types. The artifact types are Clue, Gizmo, Siege-Tower (see rule 790.1), and Vehicle (see rule 301.7).",
  "Ours are called enchantment types. The enchantment types are Aura (see rule 303.4) and Hex.",
  "Ours are called land types. The land types are Bog, Forest, and Mishra’s. Of that list, Forest is basic.",
  "Ours are called planeswalker types. The planeswalker types are Jace and Zorg.",
  "Ours are called spell types. The spell types are Arcane, Jinx, and Trap.",
  "Ours are called creature types. Two are two words long: Sea Cow and Time Lord. The rest are one word long: Elf, Quokka, and Z’rin.",
  "Ours are called battle types. The battle types are Duel, Raid, and Siege.",
  "Only its controller protects a Duel.",
  "The ability words are landfall, choose sides, and morbid.",
  "“Gloat — [Cost]: [Effect]” can be activated only by a winner.",
];
const rules = TEXTS.map((text, index) => ({ number: `299.${index + 1}`, text, examples: [] }));
const edition: Edition = {
  effective: "2040-01-01",
  chapters: [{ number: "2", title: "Parts", sections: [{ number: "299", title: "Lists", rules }] }],
  glossary: [],
};
const words = wordsOfEdition(edition);
const { lookup } = createCatalog({ ...openReference("no-such-folder"), edition }, []);

function card(typeLine: string, text = "") {
  const face = { name: "Sample", manaCost: "", typeLine, text, power: "1", toughness: "1" };
  return { name: "Sample", layout: "normal", faces: [face] };
}

describe("an edition with new words", () => {
  it.each([
    ["Artifact — Gizmo", "Gizmo"],
    ["Enchantment — Hex", "Hex"],
    ["Land — Bog", "Bog"],
    ["Land — Mishra’s", "Mishra's"],
    ["Planeswalker — Zorg", "Zorg"],
    ["Instant — Jinx", "Jinx"],
    ["Battle — Raid", "Raid"],
    ["Creature — Z’rin", "Z'rin"],
    ["Creature — Sea Cow", "Sea Cow"],
  ])("makes %s readable, under that edition alone", (typeLine, subtype) => {
    for (const printed of [card(typeLine), card("Sorcery", `Exile target ${subtype} card from a graveyard.`)]) {
      expect(compileCard(printed).ok).toBe(false);
      expect(JSON.stringify(compileUnder(words, printed))).toContain(`"subtypes":["${subtype}"]`);
      expect(compileCard(printed).ok).toBe(false);
    }
  });

  it("refuses a new subtype that has rules of its own", () => {
    expect(compileUnder(words, card("Artifact — Siege-Tower"))).toEqual({ ok: false, unread: ["Siege-Tower"] });
    expect(compileUnder(words, card("Battle — Duel"))).toEqual({ ok: false, unread: ["Duel"] });
  });

  it("passes over a new ability word, but not a new keyword that is written like one", () => {
    const labelled = card("Artifact", "Choose sides — {2}: Scry 1.");
    expect(compileCard(labelled).ok).toBe(false);
    expect(compileUnder(words, labelled)).toEqual(compileCard(card("Artifact", "{2}: Scry 1.")));
    expect(compileUnder(words, card("Artifact", "Gloat — {2}: Scry 1.")).ok).toBe(false);
  });

  const script = `
    import { defineCard, expect, scenario } from "judgecall";
    defineCard({ name: "Mimic", typeLine: "Creature — Shapeshifter", text: "Changeling", power: 1, toughness: 1 });
    defineCard({ name: "Flag", manaCost: "{0}", typeLine: "Artifact", text: "As this artifact enters, choose a creature type.\\nCreatures of the chosen type get +1/+1." });
    export default scenario(({ game, alice }) => {
      const mimic = alice.put("battlefield", "Mimic");
      alice.cast(alice.put("hand", "Flag"));
      game.resolve();
      alice.choose("Quokka");
      expect(mimic.power, "The changeling is a Quokka").toBe(2);
    });`;

  it("lets a player choose a new creature type, which a changeling has", () => {
    expect(runSource(script, { cards: lookup }).message).toBe("The claim holds.");
    expect(runSource(script, { cards: (name) => lookup(name) }).message).toContain("not an existing creature type");
  });

  it("leaves nothing behind, even after a run that was stopped from outside", () => {
    const endless = `/(a+)+$/.test("${"a".repeat(60)}b");`;
    expect(runSource(endless, { cards: lookup }, 0.05).problem?.kind).toBe("limit");
    expect(familyOf("Quokka")).toBeUndefined();
  });
});

const november = loadReference().editionOf("2026-11-06");

it.skipIf(!november)("the built-in subtypes are those of the rules of 2026-11-06 (needs those rules)", () => {
  const listed = Map.groupBy(november ? listedSubtypes(november) : [], ({ family }) => family);
  expect(listed.size).toBe(7);
  for (const [family, subtypes] of listed) expect(subtypesOf(family)).toEqual(subtypes.map(({ name }) => name).sort());
});
