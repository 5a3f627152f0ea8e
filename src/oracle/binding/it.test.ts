import { describe, expect, it } from "vitest";
import { effectsOf, FIRST, spellIsRefused } from "../../../tests/support/instructions.ts";
import { isRefused } from "../../../tests/support/invented-cards.ts";

const lastOf = (text: string, typeLine = "Creature — Elf") => effectsOf(text, typeLine).at(-1);

describe('"it" must fit what its verb needs', () => {
  it.each([
    "Create a Treasure token. It gets +1/+1 until end of turn.",
    "Create a Food token. It fights target creature.",
    "Untap target land. It can't block this turn.",
    "Exile target creature. It gets +1/+1 until end of turn.",
    "Exile the top card of your library. Tap it.",
    "Counter target spell. Sacrifice it.",
    "~ deals 1 damage to any target. Destroy it.",
    "Create a Clue token. You may cast it this turn.",
  ])("%s", (text) => {
    expect(spellIsRefused(text)).toBe(true);
  });

  it("doesn't guess an earlier object where the latest is of the wrong type", () => {
    expect(isRefused("Whenever ~ attacks, create a Treasure token. It gets +1/+1 until end of turn.")).toBe(true);
  });

  it("is a new token that is a creature", () => {
    expect(lastOf("{T}: Create a 1/1 green Elk creature token. It gets +1/+1 until end of turn.")).toMatchObject({
      to: { ref: "saved" },
    });
  });

  it.each([
    "{T}: Target land becomes a 1/1 Elk creature until end of turn. It must be blocked this turn if able.",
    "{T}: Untap target Vehicle. It gets +1/+1 until end of turn.",
  ])("may have become a creature: %s", (text) => {
    expect(lastOf(text)).toMatchObject({ do: "apply", to: FIRST });
  });

  it("may have been found to be a creature", () => {
    expect(lastOf("{T}: ~ deals 1 damage to any target. If it's a creature, it can't block this turn.")).toMatchObject({
      then: [{ to: FIRST }],
    });
  });

  it("passes over a card for the one permanent, but not for either of two", () => {
    expect(lastOf("Whenever ~ attacks, mill a card. Untap it.")).toEqual({ do: "untap", what: "self" });
    expect(isRefused("Whenever ~ attacks, tap target Wall and mill a card. Untap it.")).toBe(true);
  });

  it("passes over a target that may be a player", () => {
    const text = "Target Elf you control deals 3 damage to any other target. Then sacrifice it.";
    expect(lastOf(text, "Sorcery")).toEqual({ do: "sacrifice", what: FIRST });
  });

  it("is still a permanent where it wasn't moved after all", () => {
    expect(lastOf("When ~ enters, choose target Wall. If it's red, exile it. Otherwise, tap it.")).toMatchObject({
      otherwise: [{ do: "tap", what: FIRST }],
    });
    expect(lastOf("When ~ enters, you may exile target Wall. If you don't, tap it.")).toMatchObject({
      otherwise: [{ do: "tap", what: FIRST }],
    });
  });
});
