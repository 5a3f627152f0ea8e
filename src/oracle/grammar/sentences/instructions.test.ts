import { describe, expect, it } from "vitest";
import { bodyOf, effectsOf, every, FIRST, SAVED, spellIsRefused } from "../../../../tests/support/instructions.ts";
import { isRefused } from "../../../../tests/support/invented-cards.ts";

const ELF = "Creature — Elf";
const CLUE = { token: "predefined", name: "Clue" };

describe("instructions", () => {
  it("choose a source first, and test it again when it deals damage (609.7b)", () => {
    expect(
      effectsOf("The next time a Wall source of your choice would deal damage this turn, prevent that damage."),
    ).toMatchObject([
      { do: "choose source", filter: { subtypes: ["Wall"] }, as: "a" },
      { do: "replace", once: true, replacement: { on: { source: { subtypes: ["Wall"], is: SAVED } } } },
    ]);
  });

  it("move counters onto one object, or spread any number", () => {
    expect(effectsOf("{7}: Move two oil counters from ~ onto target Wall.", ELF)).toEqual([
      { do: "move counters", from: "self", to: FIRST, counter: "oil", amount: 2 },
    ]);
    expect(isRefused("{7}: Move two oil counters from ~ onto Walls you control.")).toBe(true);
  });

  it("create unlike tokens in one event", () => {
    expect(effectsOf("Create a Food token and seven Clue tokens.")).toMatchObject([
      { also: [{ token: CLUE, count: 7 }] },
    ]);
  });

  it("give mana something to do when it is spent", () => {
    const [mana] = effectsOf("{T}: Add {G}. When that mana is spent to cast a Wall spell, mill a card.", ELF);
    expect(mana).toMatchObject({ rider: { spell: { subtypes: ["Wall"] }, effects: [{ do: "mill" }], triggers: true } });
  });

  it("repeat a process only where something ends it", () => {
    expect(effectsOf("Mill a card. If it's red, repeat this process.")).toMatchObject([
      { do: "process", effects: [{ do: "mill" }, { do: "if", then: [{ do: "again" }] }] },
    ]);
    expect(spellIsRefused("Mill a card. Repeat this process.")).toBe(true);
  });

  it("choose again for each mana of a count", () => {
    expect(effectsOf("Add {W} or {U} for each Wall you control.")).toMatchObject([{ mixed: true }]);
    expect(effectsOf("Add seven mana of any one color.")[0]).not.toHaveProperty("mixed");
  });

  it("take up to one target for each opponent as one group of targets", () => {
    const { targets } = bodyOf("For each opponent, untap up to one target Wall that player controls.");
    const objects = { subtypes: ["Wall"], controller: "each opponent" };
    expect(targets).toEqual([{ objects, count: "any", group: "one for each player" }]);
  });

  it("trigger on a result once for each time that it happened", () => {
    expect(effectsOf("Mill a card. When you mill a Wall card this way, scry 7.")[1]).toMatchObject({
      then: [{ do: "reflexive" }],
    });
    expect(effectsOf("Mill two cards. When you mill a Wall card this way, scry 7.")[1]).toMatchObject({
      then: [{ do: "repeat", times: { amount: "count" }, effects: [{ do: "reflexive" }] }],
    });
  });

  it("leave out the card just sacrificed from another card", () => {
    const [, back] = effectsOf("Sacrifice a Wall. Exile another Wall card from your graveyard.");
    expect(back).toMatchObject({ what: { from: { filter: { noneOf: [{ is: SAVED }] } } } });
  });

  it("save excess damage apart from the damage", () => {
    expect(
      effectsOf("~ deals 7 damage to target Wall. You gain life equal to the excess damage dealt this way."),
    ).toMatchObject([{ excessAs: "a" }, { amount: { amount: "saved", name: "a" } }]);
  });

  it("take both of base power or toughness as base", () => {
    const { targets } = bodyOf("Tap target Wall with base power or toughness 7.");
    expect(targets?.[0]?.objects?.anyOf?.map((one) => one.compare?.[0]?.stat)).toEqual([
      "base power",
      "base toughness",
    ]);
  });

  it("change the next spell alone", () => {
    expect(effectsOf("The next Wall spell you cast this turn has haste.")).toMatchObject([
      { next: true, until: "end of turn" },
    ]);
  });

  it("pick the greatest from among those compared", () => {
    const [effect] = effectsOf("Tap a Wall with the greatest power among Walls you control.");
    expect(effect).toMatchObject({ what: { from: { filter: { controller: "you" } } } });
  });

  it("give each player the permanent that they control, whoever owns it", () => {
    const [, effect] = effectsOf("Each player chooses a Wall they control and taps it.");
    expect(effect).toMatchObject({ what: every({ is: SAVED, controller: "actor" }) });
  });
});
