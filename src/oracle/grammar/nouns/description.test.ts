import { describe, expect, it } from "vitest";
import { bodyOf, CREATURE, spellIsRefused } from "../../../../tests/support/instructions.ts";

const targetOf = (words: string) => bodyOf(`Exile ${words}.`).targets?.[0];
const filterOf = (words: string) => targetOf(`target ${words}`)?.objects;

describe("descriptions", () => {
  it("keep every adjective and qualifier", () => {
    expect(filterOf("tapped, nonblue Elf creature you don't control with power 3 or less")).toEqual({
      types: ["creature"],
      subtypes: ["Elf"],
      status: ["tapped"],
      noneOf: [{ colors: ["U"] }, { controller: "you" }],
      compare: [{ stat: "power", op: "<=", to: 3 }],
    });
  });

  it("share the first adjective and the last noun among alternatives", () => {
    expect(filterOf("snow Island or Swamp card from your graveyard")).toEqual({
      kind: "card",
      supertypes: ["snow"],
      anyOf: [{ subtypes: ["Island"] }, { subtypes: ["Swamp"] }],
      zone: "graveyard",
      owner: "you",
    });
  });

  it("ask only the creature for a creature's quality", () => {
    expect(filterOf("land or creature with reach")).toEqual({
      anyOf: [{ types: ["land"] }, { ...CREATURE, keywords: ["reach"] }],
    });
  });

  it("refuse a card with no zone, and a zone that suits only one alternative", () => {
    expect(spellIsRefused("Exile target land card.")).toBe(true);
    expect(spellIsRefused("Exile target land or card in a graveyard.")).toBe(true);
  });

  it("refuse one card from each of several places", () => {
    expect(spellIsRefused("Exile a card from each opponent's graveyard.")).toBe(true);
  });
});

describe("targets", () => {
  it.each([
    ["two target creatures", { count: 2 }],
    ["up to one target creature", { min: 0 }],
    ["up to three target creatures", { count: 3, min: 0 }],
    ["one or two target creatures", { count: 2, min: 1 }],
    ["any number of target creatures", { count: "any" }],
  ])("count %s", (words, count) => {
    expect(targetOf(words)).toEqual({ objects: CREATURE, ...count });
  });

  it("take 'another' as other than an earlier target, or else than the source", () => {
    expect(bodyOf("Tap target creature. Untap another target creature.").targets?.[1]).toEqual({
      objects: CREATURE,
      distinct: true,
    });
    expect(bodyOf("{5}: Untap another target creature.", "Creature — Elf").targets).toEqual([
      { objects: { ...CREATURE, other: true } },
    ]);
  });
});

it("a last alternative that would take in the others keeps its keyword to itself", () => {
  const [target] = bodyOf("Exile target Elf card or card with flying from your graveyard.").targets ?? [];
  expect(target?.objects?.anyOf).toEqual([
    { kind: "card", subtypes: ["Elf"] },
    { kind: "card", keywords: ["flying"] },
  ]);
});
