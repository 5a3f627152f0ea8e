import { describe, expect, it } from "vitest";
import { CREATURE, effectsOf, every, FIRST, pick, SAVED, spellIsRefused } from "../../../tests/support/instructions.ts";
import { abilitiesOf } from "../../../tests/support/invented-cards.ts";

const MILL = { do: "mill", count: 1 };
const GAIN = { do: "gain life", amount: 7 };
const TAP = { do: "tap", what: FIRST };
const GOAD = { do: "action", action: "goad", what: FIRST };
const HAS_WALL = { test: "exists", of: every({ subtypes: ["Wall"], controller: "you" }) };
const END_STEP = { on: [{ event: "step", step: "end" }] };

describe("outcomes", () => {
  it("attach to a choice, a payment or a mandatory action", () => {
    expect(effectsOf("You may mill a card. If you don't, you gain 7 life.")).toEqual([
      { do: "may", effects: [MILL], otherwise: [GAIN] },
    ]);
    expect(effectsOf("Mill a card. If you do, you gain 7 life.")).toEqual([
      { do: "try", effects: [MILL], then: [GAIN] },
    ]);
    const actions = [{ do: "sacrifice", what: pick(1, { subtypes: ["Wall"], controller: "you" }) }];
    expect(effectsOf("You may pay {6} and sacrifice a Wall. If you do, you gain 7 life.")).toEqual([
      { do: "pay", cost: { mana: "{6}", actions }, then: [GAIN] },
    ]);
  });

  it("give a reflexive trigger its own targets", () => {
    const body = { targets: [{ objects: CREATURE }], effects: [TAP, GOAD] };
    expect(effectsOf("You may mill a card. When you do, tap target creature. Goad it.")).toEqual([
      { do: "may", effects: [MILL], then: [{ do: "reflexive", body }] },
    ]);
  });

  it("are refused with nothing to be the outcome of", () => {
    expect(spellIsRefused("Scry 1. Otherwise, you gain 7 life.")).toBe(true);
    expect(spellIsRefused("Scry 1. If you win the flip, you gain 7 life.")).toBe(true);
  });
});

describe("a sentence after a conditional one", () => {
  it("is conditional too if it speaks of what that introduced", () => {
    expect(effectsOf("If you control a Wall, tap target creature. Goad it.")).toEqual([
      { do: "if", condition: HAS_WALL, then: [TAP, GOAD] },
    ]);
    expect(effectsOf("You may tap target creature. Goad it.")).toEqual([{ do: "may", effects: [TAP], then: [GOAD] }]);
  });

  it("is refused where a trailing condition could cover one instruction or two", () => {
    expect(spellIsRefused("Mill a card and gain 7 life if you control a Wall.")).toBe(true);
  });

  it("stands alone otherwise", () => {
    expect(effectsOf("If you control a Wall, mill a card. You gain 7 life.")).toEqual([
      { do: "if", condition: HAS_WALL, then: [MILL] },
      GAIN,
    ]);
  });
});

describe("'instead'", () => {
  it("replaces the sentence before, recipient and all", () => {
    const damage = (amount: number) => [{ do: "damage", to: FIRST, amount }];
    expect(
      effectsOf("Mill a card. ~ deals 1 damage to target Elf. If you control a Wall, it deals 8 damage instead."),
    ).toEqual([MILL, { do: "if", condition: HAS_WALL, then: damage(8), otherwise: damage(1) }]);
  });

  it("lets later sentences speak of whichever version happened", () => {
    const text = "Mill two cards. If you control a Wall, mill six cards instead. Exile those cards.";
    expect(effectsOf(text)).toEqual([
      {
        do: "if",
        condition: HAS_WALL,
        then: [{ do: "mill", count: 6, as: "a" }],
        otherwise: [{ do: "mill", count: 2, as: "a" }],
      },
      { do: "move", what: SAVED, to: "exile" },
    ]);
  });

  it("is refused where it could replace either of two instructions", () => {
    expect(spellIsRefused("Mill a card and gain 7 life. If you control a Wall, scry 3 instead.")).toBe(true);
  });
});

describe("delayed instructions", () => {
  it("check a trailing condition when they happen", () => {
    expect(effectsOf("Tap target Elf at the beginning of the next end step if you control a Wall.")).toEqual([
      { do: "delay", trigger: END_STEP, body: { effects: [{ do: "if", condition: HAS_WALL, then: [TAP] }] } },
    ]);
  });

  it("take along what is said of the card that they return", () => {
    const text = "Exile target Elf. Return it to the battlefield at the beginning of the next end step. Goad it.";
    expect(effectsOf(text)[1]).toEqual({
      do: "delay",
      trigger: END_STEP,
      body: { effects: [{ do: "move", what: FIRST, to: "battlefield" }, GOAD] },
    });
  });
});

describe("what a later phrase is about", () => {
  it("is the spell that a card would become, in a condition on casting it", () => {
    const text = "Exile the top card of your library. Until end of turn, you may cast it if it's an artifact spell.";
    const spell = { allOf: [{ noneOf: [{ types: ["land"] }] }, { types: ["artifact"] }] };
    expect(effectsOf(text).at(-1)).toEqual({
      do: "apply",
      to: SAVED,
      changes: [{ change: "rule", rule: "may play", spell }],
      until: "end of turn",
    });
    expect(effectsOf("Mill a card. You may cast it if it's an artifact spell.").at(-1)).toEqual({
      do: "cast",
      what: SAVED,
      spell: { types: ["artifact"] },
    });
    expect(spellIsRefused("Mill a card. If it's an artifact spell, you may cast it.")).toBe(true);
  });

  it("is the step after milling, in a failure", () => {
    expect(effectsOf("Mill a card, then tap target Elf. If you can't, you gain 7 life.")).toEqual([
      MILL,
      { do: "try", effects: [TAP], otherwise: [GAIN] },
    ]);
  });

  it("is refused where a count would miss attackers that have left", () => {
    expect(spellIsRefused("You gain 7 life for each Elf that attacked this turn.")).toBe(true);
    expect(spellIsRefused("You gain 7 life for each Elf you control that attacked this turn.")).toBe(false);
  });

  it("is never a sacrificed permanent, where that would be changed", () => {
    const start = "Tap target creature. Sacrifice any number of Elves. For each Elf sacrificed this way,";
    expect(spellIsRefused(`${start} you gain 7 life.`)).toBe(false);
    expect(effectsOf(`${start} that creature gets +1/+5 until end of turn.`).at(-1)).toMatchObject({ to: FIRST });
  });

  it("is each of the things that a spell may be targeting", () => {
    const text = "Whenever a player casts a spell that targets you or a Wall you control, you gain 7 life.";
    const targeting = { ref: "both", of: ["you", every({ subtypes: ["Wall"], controller: "you" })] };
    expect(abilitiesOf(text, "Enchantment")[0]).toMatchObject({ trigger: { on: [{ object: { targeting } }] } });
  });

  it("is refused where it lists what a face-down permanent is", () => {
    expect(spellIsRefused("Turn target Elf face down.")).toBe(false);
    expect(spellIsRefused("Turn target Elf face down. It's a 1/5 Wall artifact creature.")).toBe(true);
  });
});
