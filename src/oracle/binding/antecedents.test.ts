import { describe, expect, it } from "vitest";
import { effectsOf, FIRST, SAVED, SECOND } from "../../../tests/support/instructions.ts";
import { isRefused } from "../../../tests/support/invented-cards.ts";

const KICKED = { test: "matches", what: "self", filter: { paid: "kicker" } };
const ELF = "Creature — Elf";

describe("a word that points back", () => {
  it("is the spell, where the sentence names it and it deals damage", () => {
    const [, kicked] = effectsOf("Tap target Wall. If ~ was kicked, it deals 7 damage to target Elf.");
    expect(kicked).toEqual({ do: "if", condition: KICKED, then: [{ do: "damage", to: SECOND, amount: 7 }] });
  });

  it("is no token, where the question is whether it's a card", () => {
    const effects = effectsOf("Mill a card. If it's a Wall card, create a Clue token. If it's an Elf card, scry 7.");
    expect(effects[2]).toMatchObject({ condition: { what: SAVED, filter: { subtypes: ["Elf"] } } });
  });

  it("is the creature that was named, not any target", () => {
    const [, note] = effectsOf(
      "Sacrifice a creature. ~ deals damage to any target equal to that creature's toughness.",
    );
    expect(note).toMatchObject({ amount: { of: SAVED } });
  });

  it("is never what a thing is attached to or compared with, where it is that thing", () => {
    const [, test] = effectsOf("Tap target Wall. Untap target Elf if it shares a color with that creature.");
    expect(test).toMatchObject({ condition: { what: SECOND, filter: { shares: { with: FIRST } } } });
  });

  it("is whichever object moved, after two events of one kind", () => {
    const text = "Whenever ~ dies or another Wall is put into a graveyard from the battlefield, exile it.";
    expect(effectsOf(text, ELF)).toMatchObject([{ what: "event object" }]);
  });

  it("is the permanent, where a card can't transform", () => {
    const text = "{7}: Exile target Wall. Then if there are six or more cards exiled with ~, transform it.";
    expect(effectsOf(text, ELF)[1]).toMatchObject({ then: [{ do: "transform", what: "self" }] });
  });

  it("is the permanent that was exiled, where its controller is wanted", () => {
    const [, test] = effectsOf("Exile target Wall. If the exiled card is red, its controller mills a card.");
    expect(test).toMatchObject({ then: [{ who: { ref: "controller", of: FIRST } }] });
  });

  it("is not a spell that a condition names in passing", () => {
    const start = "Whenever you cast a spell, untap ~. If";
    const [, test] = effectsOf(
      `${start} seven or more mana was spent to cast that spell, put an oil counter on it.`,
      ELF,
    );
    expect(test).toMatchObject({ then: [{ on: "self" }] });
    expect(effectsOf(`${start} that spell is red, put an oil counter on it.`, "Artifact").at(-1)).toMatchObject({
      then: [{ on: "self" }],
    });
  });

  it("is the mana spent, after a condition on that", () => {
    const [, test] = effectsOf("Draw two cards. If seven or more mana was spent to cast ~, you gain that much life.");
    expect(test).toMatchObject({ then: [{ amount: { amount: "mana spent" } }] });
  });

  it.each([
    "Whenever ~ blocks, you may sacrifice a Clue. If you do, it gets +7/+7 until end of turn.",
    "{7}: Tap target Equipment. If that Equipment was attached to a creature, untap that creature.",
    "{7}: Tap target creature. You may attach an Equipment you control to that creature. If you do, unattach it.",
    "{7}: If a Wall would die this turn, exile it instead. Return it to its owner's hand at end of combat.",
    '{7}: Exile target Wall. Target Elf gains "When this creature dies, return the exiled card to the battlefield."',
    "{7}: ~ deals 7 damage to any target. If it's red, tap it. If that creature would die this turn, exile it instead.",
    "{7}: Turn the exiled card face up. If it's a Wall card, put it into your hand.",
    "Whenever a Wall deals damage to an Elf, tap each other creature.",
    "When ~ dies, target player puts ~ from its owner's graveyard onto the battlefield under their control.",
  ])("has no sure meaning in: %s", (text) => expect(isRefused(text)).toBe(true));
});
