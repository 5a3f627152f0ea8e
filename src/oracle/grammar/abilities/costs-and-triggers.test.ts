import { describe, expect, it } from "vitest";
import { effectsOf, FIRST } from "../../../../tests/support/instructions.ts";
import { abilitiesOf, isRefused } from "../../../../tests/support/invented-cards.ts";

const CLUE = { token: "predefined", name: "Clue" };

describe("abilities", () => {
  it("give a gift before a spell's other instructions (702.174j)", () => {
    expect(effectsOf("Gift a Food\nScry 7.")).toMatchObject([
      { do: "if", then: [{ do: "create", who: "chosen player" }] },
      { action: "scry" },
    ]);
  });

  it("exert as a cost of attacking, with a trigger of its own", () => {
    expect(abilitiesOf("You may exert ~ as it attacks. When you do, tap target Wall.")).toMatchObject([
      { changes: [{ rule: "attack option", then: [{ do: "reflexive", body: { effects: [{ what: FIRST }] } }] }] },
    ]);
  });

  it("trigger once for each player attacked, and can't for each permanent", () => {
    expect(abilitiesOf("Whenever you attack an opponent, scry 7.")).toMatchObject([{ trigger: { per: "player" } }]);
    expect(isRefused("Whenever you attack a battle with one or more Walls, scry 7.")).toBe(true);
  });

  it("add tokens to those being created", () => {
    const text =
      "If one or more Wall tokens would be created, those tokens plus that many Clue tokens are created instead.";
    expect(abilitiesOf(text)).toMatchObject([{ with: [{ mod: "tokens", tokens: [CLUE], count: "event amount" }] }]);
  });

  it("take waterbending as a cost, and a power-up once", () => {
    expect(abilitiesOf("Waterbend {7}, {T}: Scry 7.")).toMatchObject([{ cost: { waterbend: 7, tap: true } }]);
    expect(effectsOf("You may waterbend {7}. If you do, scry 7.")).toMatchObject([
      { do: "pay", cost: { waterbend: 7 } },
    ]);
    expect(abilitiesOf("Power-up — {7}: Scry 7.")).toMatchObject([{ limit: { per: "game" }, ownCostOff: {} }]);
  });

  it("don't leave the X of a granted cost undefined", () => {
    expect(isRefused("Each Wall card in your hand has cycling {X}, where X is its power.")).toBe(true);
  });
});
