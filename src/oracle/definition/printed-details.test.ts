import { describe, expect, it } from "vitest";
import { effectsOf, every, SAVED, spellIsRefused } from "../../../tests/support/instructions.ts";
import { abilitiesOf, invented } from "../../../tests/support/invented-cards.ts";
import { compileCard } from "../compile.ts";

const ELF = "Creature — Elf";

describe("the small print", () => {
  it("has no result of a die as an ability word", () => {
    expect(spellIsRefused("Roll a six-sided die.\n1 — Scry 7.\n2 — Mill a card.")).toBe(true);
  });

  it("asks only about a cost that the card offers", () => {
    const offer = "You may pay {7} rather than pay ~'s mana cost.";
    expect(spellIsRefused(`${offer}\nIf the {7} cost was paid, scry 7.`)).toBe(false);
    expect(spellIsRefused(`${offer}\nIf the {8} cost was paid, scry 7.`)).toBe(true);
  });

  it("keeps the number beside a star (208.2a)", () => {
    const card = invented("~'s toughness is equal to 7 plus the number of Walls you control.", ELF, {
      toughness: "7+*",
    });
    expect(compileCard(card)).toMatchObject({ card: { faces: [{ toughness: 7 }] } });
  });

  it("gives each player who searches their own card", () => {
    const [offer] = effectsOf("Each player may search their library for a Wall card, reveal it, then exile it.");
    const own = every({ is: SAVED, owner: "actor" });
    expect(offer).toMatchObject({ effects: [{ do: "search" }, { what: own }, { who: "actor", what: own }] });
  });

  it("says who cast it, whose library, and from where", () => {
    expect(abilitiesOf("When ~ enters, if you cast it, scry 7.")).toMatchObject([
      { if: { filter: { castBy: "you" } } },
    ]);
    expect(abilitiesOf("Whenever a player searches their library, scry 7.")).toMatchObject([
      { trigger: { on: [{ name: "search own library" }] } },
    ]);
    expect(effectsOf("Whenever you mill a Wall card, you may cast it from your graveyard.", ELF)).toMatchObject([
      { what: every({ is: "event object", zone: "graveyard" }) },
    ]);
  });
});
