import { describe, expect, it } from "vitest";
import {
  CREATURE,
  effectsOf,
  every,
  FIRST,
  SAVED,
  SECOND,
  spellIsRefused,
} from "../../../tests/support/instructions.ts";

describe("pronouns", () => {
  it("take 'it' as the latest object, and 'that land' as the latest land", () => {
    expect(effectsOf("Tap target land. Tap target creature. Exile it. Destroy that land.").slice(2)).toEqual([
      { do: "move", what: SECOND, to: "exile" },
      { do: "destroy", what: FIRST },
    ]);
  });

  it("never have a source deal damage to itself as 'it'", () => {
    expect(effectsOf("Whenever a Bird attacks, ~ deals 6 damage to it.", "Enchantment")).toEqual([
      { do: "damage", to: "event object", amount: 6 },
    ]);
  });

  it("take 'its power' as the dealer's, even after the recipient", () => {
    expect(effectsOf("Target Elf deals damage to target Wall equal to its power.")).toEqual([
      { do: "damage", from: FIRST, to: SECOND, amount: { amount: "stat", stat: "power", of: FIRST } },
    ]);
  });

  it("take 'that player' as the opponent said to control the target", () => {
    expect(effectsOf("Tap target Wall an opponent controls. That player mills a card.")[1]).toEqual({
      do: "mill",
      who: { ref: "controller", of: FIRST },
      count: 1,
    });
  });

  it("fix a group before acting on it, so that 'them' still finds it", () => {
    expect(effectsOf("Untap all tapped creatures. Goad them.")).toEqual([
      { do: "select", what: every({ ...CREATURE, status: ["tapped"] }), as: "a" },
      { do: "untap", what: SAVED },
      { do: "action", action: "goad", what: SAVED },
    ]);
  });

  it("keep 'that many' as the trigger's number across other instructions", () => {
    const text = "Whenever you gain life, sacrifice a land, mill that many cards, then draw that many cards.";
    expect(effectsOf(text, "Enchantment").slice(1)).toEqual([
      { do: "mill", count: "event amount" },
      { do: "draw", count: "event amount" },
    ]);
  });

  it.each([
    "Scry 1. That player mills a card.",
    "Tap target land. Exile that spell.",
    "Scry 1. You gain that much life.",
    "Tap target Elf. Put X +1/+1 counters on each Wall, where X is its power.",
    "Tap target Elf. Incubate 2. Untap it.",
  ])("refuse what has no certain meaning: %s", (text) => {
    expect(spellIsRefused(text)).toBe(true);
  });
});
