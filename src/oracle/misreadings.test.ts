import { describe, expect, it } from "vitest";
import { bodyOf, effectsOf, every, FIRST, SAVED, SECOND, spellIsRefused } from "../../tests/support/instructions.ts";
import { abilitiesOf, invented, isRefused } from "../../tests/support/invented-cards.ts";
import { compileCard } from "./compile.ts";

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

describe("alternatives", () => {
  const filterOf = (words: string) => bodyOf(`Exile target ${words}.`).targets?.[0]?.objects;

  it("share a spell type", () => {
    expect(filterOf("Arcane instant or sorcery spell")?.anyOf?.map((one) => one.subtypes)).toEqual([
      ["Arcane"],
      ["Arcane"],
    ]);
  });

  it("don't share an adjective that would leave the second nothing to add", () => {
    expect(filterOf("tapped creature or land creature")).toEqual({
      anyOf: [{ status: ["tapped"], types: ["creature"] }, { types: ["land", "creature"] }],
    });
  });

  it("of cost each keep their {T}", () => {
    const cost = { tap: true, oneOf: [{ mana: "{7}" }, { mana: "{G}{G}" }] };
    expect(abilitiesOf("{7}, {T} or {G}{G}, {T}: Scry 7.")).toMatchObject([{ cost }]);
  });
});

describe("an ability works on the battlefield", () => {
  it.each([
    "{7}: Put a Wall card with power equal to the number of oil counters on ~ from your hand onto the battlefield.",
    "Remove an oil counter from ~ and sacrifice it: Exile target Wall card from your graveyard.",
  ])("though it names another zone: %s", (text) => expect(abilitiesOf(text)[0]).not.toHaveProperty("zone"));
});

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
