import { describe, expect, it } from "vitest";
import { bodyOf, effectsOf, every, spellIsRefused } from "../../../tests/support/instructions.ts";
import { isRefused } from "../../../tests/support/invented-cards.ts";

const KICKED = { test: "matches", what: "self", filter: { paid: "kicker" } };

describe("the reach of a condition", () => {
  it("takes in declining, where the same card otherwise goes elsewhere", () => {
    const effects = effectsOf("Mill a card. If it's a Wall card, you may exile it. Otherwise, put it into your hand.");
    const exiled = { test: "exists", of: every({ is: { ref: "saved", name: "b" }, zone: "exile" }) };
    expect(effects[2]).toMatchObject({ condition: { test: "not", of: exiled }, then: [{ to: "hand" }] });
  });

  it("takes in what is then done to a card that was moved", () => {
    const effects = effectsOf("Exile target Wall if it's red. Return that card to the battlefield.");
    expect(effects).toMatchObject([{ do: "if", then: [{ to: "exile" }, { to: "battlefield" }] }]);
  });

  it("takes in the targets of a part that needs a cost (702.33g)", () => {
    const { targets } = bodyOf("Tap target Wall. If ~ was kicked, untap target Elf.");
    expect(targets?.map((spec) => spec.if)).toEqual([undefined, KICKED]);
  });

  it("is unsure after a boost and a ban, or two questions", () => {
    expect(isRefused("~ gets +7/+7 and can't block unless you control a Wall.")).toBe(true);
    expect(spellIsRefused("Mill a card. If it's red, scry 1. If it's blue, scry 2. Otherwise, scry 3.")).toBe(true);
  });
});
