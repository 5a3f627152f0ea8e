import { describe, expect, it } from "vitest";
import {
  bodyOf,
  CREATURE,
  effectsOf,
  every,
  FIRST,
  pick,
  SAVED,
  spellIsRefused,
} from "../../../../tests/support/instructions.ts";

const REST = { ref: "rest", name: "a" };

describe("who acts", () => {
  it("follows the verb's ending", () => {
    expect(effectsOf("Target player mills a card and gains 3 life.")[1]).toEqual({
      do: "gain life",
      who: FIRST,
      amount: 3,
    });
    expect(effectsOf("Target player mills a card, then gain 3 life.")[1]).toEqual({ do: "gain life", amount: 3 });
  });

  it("has each of several players pick from their own", () => {
    expect(effectsOf("Each opponent sacrifices two Walls of their choice.")).toEqual([
      { do: "sacrifice", who: "each opponent", what: pick(2, { subtypes: ["Wall"], controller: "actor" }) },
    ]);
  });

  it("asks each of several players for their own payment", () => {
    expect(effectsOf("Each player mills five cards unless they pay {4}.")).toEqual([
      { do: "pay", who: "each player", cost: { mana: "{4}" }, otherwise: [{ do: "mill", who: "actor", count: 5 }] },
    ]);
  });

  it("lets 'unless' excuse only the last step", () => {
    const mill = (count: number) => ({ do: "mill", who: FIRST, count });
    expect(effectsOf("Target player mills a card, then mills six cards unless they pay {4}.")).toEqual([
      mill(1),
      { do: "pay", who: FIRST, cost: { mana: "{4}" }, otherwise: [mill(6)] },
    ]);
  });

  it("gives each player their own 'that many'", () => {
    expect(effectsOf("Each player discards their hand, then mills that many cards.")[1]).toEqual({
      do: "mill",
      who: "each player",
      count: { amount: "count", of: every({ is: SAVED, owner: "actor" }) },
    });
  });
});

describe("instructions", () => {
  it("move a card with everything said of its arrival", () => {
    const text =
      "Return target Elf card from a graveyard to the battlefield tapped under its owner's control with two stun counters on it.";
    expect(effectsOf(text)).toEqual([
      {
        do: "move",
        what: FIRST,
        to: "battlefield",
        tapped: true,
        controller: "owner",
        counters: [{ counter: "stun", amount: 2 }],
      },
    ]);
  });

  it("search, and then act on what was found", () => {
    expect(effectsOf("Search your library for up to five Wall cards, exile them, then shuffle.")).toEqual([
      { do: "search", filter: { kind: "card", subtypes: ["Wall"] }, count: 5, upTo: true, as: "a" },
      { do: "move", what: SAVED, to: "exile" },
      { do: "shuffle" },
    ]);
  });

  it("tell some of a pile from the rest", () => {
    expect(
      effectsOf("Reveal the top nine cards of your library. Exile two of them. Put the rest into your hand."),
    ).toEqual([
      { do: "reveal", what: { ref: "top", count: 9, of: "you" }, as: "a" },
      { do: "move", what: { ref: "chosen", from: REST, count: 2 }, to: "exile" },
      { do: "move", what: REST, to: "hand" },
    ]);
  });

  it("announce a division with its targets", () => {
    expect(bodyOf("~ deals 9 damage divided as you choose among one or two target creatures.")).toEqual({
      targets: [{ objects: CREATURE, count: 2, min: 1, divide: 9 }],
      effects: [{ do: "damage", to: FIRST, amount: "divided" }],
    });
  });

  it("work out damage for each recipient", () => {
    expect(effectsOf("~ deals damage to each player equal to the number of Walls they control.")).toEqual([
      {
        do: "damage",
        to: "each player",
        amount: { amount: "count", of: every({ subtypes: ["Wall"], controller: "each" }) },
      },
    ]);
  });

  it("describe a token in full", () => {
    const abilities = [{ kind: "keyword", keyword: "reach" }];
    const face = {
      name: "",
      manaCost: "",
      colors: ["U", "G"],
      supertypes: [],
      types: ["artifact", "creature"],
      subtypes: ["Crab"],
      power: 0,
      toughness: 7,
      abilities,
    };
    expect(effectsOf("Create two tapped 0/7 green and blue Crab artifact creature tokens with reach.")).toEqual([
      { do: "create", token: { token: "described", face }, tapped: true, count: 2 },
    ]);
  });

  it("restrict the mana of the sentence before", () => {
    expect(effectsOf("Add seven mana in any combination of colors. Spend this mana only to cast Crab spells.")).toEqual(
      [
        {
          do: "add mana",
          mana: { mana: "any color" },
          mixed: true,
          times: 7,
          only: { spells: { kind: "spell", subtypes: ["Crab"] } },
        },
      ],
    );
  });

  it("take a duration from either end of the sentence, and need one for a boost", () => {
    const boost = [
      { do: "apply", to: FIRST, changes: [{ change: "boost", power: 7, toughness: -1 }], until: "your next turn" },
    ];
    expect(effectsOf("Until your next turn, target Elf gets +7/-1.")).toEqual(boost);
    expect(effectsOf("Target Elf gets +7/-1 until your next turn.")).toEqual(boost);
    expect(spellIsRefused("Target Elf gets +7/-1.")).toBe(true);
  });

  it("set a base number from an amount", () => {
    const power = { amount: "count", of: every({ subtypes: ["Wall"], controller: "you" }) };
    expect(effectsOf("Target Elf's base power becomes equal to the number of Walls you control.")).toEqual([
      { do: "apply", to: FIRST, changes: [{ change: "set stats", power }], until: "forever" },
    ]);
  });
});

describe("X", () => {
  it("is worked out once where two instructions use it", () => {
    const x = { amount: "saved", name: "a" };
    expect(effectsOf("Mill X cards and gain X life, where X is the number of cards in your graveyard.")).toEqual([
      {
        do: "note",
        amount: { amount: "count", of: every({ kind: "card", zone: "graveyard", owner: "you" }) },
        as: "a",
      },
      { do: "mill", count: x },
      { do: "gain life", amount: x },
    ]);
  });

  it("is refused where no cost or sentence defines it", () => {
    expect(spellIsRefused("Mill X cards.")).toBe(true);
  });
});

describe("modes", () => {
  it("each have their own targets", () => {
    expect(bodyOf("Choose one or both —\n• Tap target creature.\n• Old Trick — Goad target creature.").modes).toEqual({
      min: 1,
      max: 2,
      options: [
        { targets: [{ objects: CREATURE }], effects: [{ do: "tap", what: FIRST }] },
        { targets: [{ objects: CREATURE }], effects: [{ do: "action", action: "goad", what: FIRST }] },
      ],
    });
  });

  it("don't take in the paragraph after them", () => {
    expect(spellIsRefused("Choose one —\n• Scry 1.\n• Mill a card.\nYou gain 2 life.")).toBe(true);
  });
});
