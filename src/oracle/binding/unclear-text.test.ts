import { describe, expect, it } from "vitest";
import { effectsOf, spellIsRefused } from "../../../tests/support/instructions.ts";
import { isRefused } from "../../../tests/support/invented-cards.ts";

const ELF = "Creature — Elf";

describe("what the vocabulary can't tell apart", () => {
  const RETURN = "Return target Wall card from your graveyard to the battlefield.";

  it.each([
    [
      "an instead that may be for part of a change",
      "Target Wall gets +7/+7 and gains reach until end of turn. If you control an Elf, it gets +9/+9 until end of turn instead.",
      "Target Wall gets +7/+7 until end of turn. If you control an Elf, it gets +9/+9 until end of turn instead.",
    ],
    [
      "the result of one of two choices",
      "Discard a card or sacrifice a permanent. Draw a card for each land card put into a graveyard this way.",
      "Discard a card or sacrifice a permanent. Draw a card.",
    ],
    ["becoming something after entering (611.2e)", `${RETURN} It becomes an Elf.`, `${RETURN} It's an Elf.`],
    [
      "entering as something if it is something else (611.2e)",
      `${RETURN} If it's red, it's an Elf.`,
      `${RETURN} If you control a Plains, it's an Elf.`,
    ],
  ])("refuses %s", (_, text, plainer) => {
    expect([spellIsRefused(text), spellIsRefused(plainer)]).toEqual([true, false]);
  });

  it("keeps the sentence after earthbending out of its delayed trigger", () => {
    expect(effectsOf("Earthbend 7. That land gains reach until end of turn.").at(-1)).toMatchObject({ do: "apply" });
  });

  it("refuses splice on a card with no instructions to add", () => {
    expect([isRefused("Splice onto Arcane {7}", ELF), spellIsRefused("Scry 7.\nSplice onto Arcane {7}")]).toEqual([
      true,
      false,
    ]);
  });
});
