import { expect, scenario } from "judgecall";

export const asACost = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("end", bob);
    const gnomes = alice.put("battlefield", "Patchwork Gnomes");
    bob.put("battlefield", "Liliana's Caress");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Helm of Awakening");
    const spell = alice.put("hand", card.name);
    card.prepare(alice, { using: "madness" });

    alice.activate(gnomes);
    game.chooseFreely(spell);
    expect(
      [spell.zone, game.stack.at(-1)?.source],
      "Discarded to pay for the Gnomes' ability, the card goes to exile, and the cost is paid",
    ).toEqual(["exile", gnomes]);
    expect(
      game.stack.map(({ source }) => source.name),
      "Liliana's Caress triggers on the discard",
    ).toContain("Liliana's Caress");

    game.resolve();
    alice.choose(true);
    game.chooseFreely(1);
    expect(spell.zone, "Whatever its type, Alice casts it in Bob's end step").toBe("stack");
    expect(
      game.stack.map(({ source }) => source).filter((one) => one === spell || one === gnomes),
      "It is above the ability that it paid for, so it resolves first",
    ).toEqual([spell, gnomes]);
    expect(spell.manaSpent, "She pays the madness cost, plus {2} for the Spheres, less {1} for the Helm").toBe(
      card.cost("madness") + 2 - 1,
    );
    expect(spell.manaValue, "Its mana value comes from its mana cost alone").toBe(card.cost());
    game.resolve();
    game.chooseFreely();
    expect(spell.zone, "It resolves to the battlefield if it is a permanent, and otherwise to the graveyard").toBe(
      card.is("permanent") ? "battlefield" : "graveyard",
    );
  },
  {
    card: "Fiery Temper",
    fits: (card) => card.canPrepare({ using: "madness" }) && !card.says("changes its own cost", "triggers when cast"),
  },
);

export const duringASpell = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    card.prepare(alice, { using: "madness" });
    alice.put("hand", "Forest");
    const winds = alice.put("hand", "Tolarian Winds");

    alice.cast(winds);
    game.resolve();
    game.chooseFreely(spell);
    expect(spell.zone, "Discarded by Tolarian Winds, the card goes to exile and not to the graveyard").toBe("exile");
    expect(
      [winds.zone, game.stack[0]?.kind, game.stack[0]?.source],
      "The Winds finish resolving, and only then does the madness ability go on the stack",
    ).toEqual(["graveyard", "triggered", spell]);
    game.resolve();
    alice.choose(true);
    game.chooseFreely(1);
    bob.cast(bob.put("hand", "Cancel"), { targets: [spell] });
    game.resolveAll();
    expect(spell.zone, "Cast with madness, it can be countered like any spell").toBe("graveyard");
  },
  {
    card: "Fiery Temper",
    fits: (card) => card.canPrepare({ using: "madness" }) && !card.says("can't be countered", "triggers when cast"),
  },
);

export const declined = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const milled = alice.put("library", card.name);
    alice.cast(alice.put("hand", "Tome Scour"), { targets: [alice] });
    game.resolve();
    game.chooseFreely();
    expect([milled.zone, game.stack.length], "A milled card isn't discarded, so madness does nothing").toEqual([
      "graveyard",
      0,
    ]);

    const spell = alice.put("hand", card.name);
    const madness = card.prepare(alice, { using: "madness" });
    expect(
      game.isLegal(() => alice.use(spell, "discard")),
      "Alice can't discard the card just because she wants to",
    ).toBe(false);
    for (let count = 0; count < 7; count++) alice.put("hand", "Wastes");
    game.advanceTo("cleanup");
    game.chooseFreely(spell);
    expect(spell.zone, "Discarded in the cleanup step from a hand of eight, it goes to exile").toBe("exile");
    game.resolve();
    game.chooseFreely();
    expect(spell.zone, "Alice doesn't cast it, so it goes to her graveyard").toBe("graveyard");
    game.advanceTo("upkeep", bob);
    game.chooseFreely();
    alice.put("battlefield", "Vedalken Orrery");
    expect([game.turn, alice.canCast(spell, madness)], "She can't cast it with madness later").toEqual([2, false]);
  },
  { card: "Fiery Temper", fits: (card) => card.canPrepare({ using: "madness" }) },
);
