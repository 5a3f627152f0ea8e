import { expect, scenario } from "judgecall";

export const paidOnce = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const kicked = card.prepare(alice, { paying: { kicker: 1 } });

    expect(alice.canCast(spell, { ...kicked, paying: { kicker: 2 } }), "Alice can't pay the kicker cost twice").toBe(
      false,
    );
    alice.cast(spell, kicked);
    game.chooseFreely();
    expect(spell.timesPaid("kicker"), "She pays it once, and the spell is kicked").toBe(1);
  },
  { card: "Burst Lightning", fits: (card) => card.has("kicker") && card.canPrepare({ paying: { kicker: 1 } }) },
);

export const totalCost = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    bob.put("battlefield", "Helm of Awakening");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    const spell = alice.put("hand", card.name);
    const kicked = card.prepare(alice, { paying: { kicker: 1 } });

    alice.cast(spell, kicked);
    game.chooseFreely();
    expect(
      spell.manaSpent,
      "Alice pays the mana cost, plus the kicker, plus {2} for the Spheres, less {1} for the Helm",
    ).toBe(card.cost() + card.cost("kicker") + 2 - 1);
    expect(spell.manaValue, "The spell's mana value comes from its mana cost alone").toBe(card.cost());

    const second = alice.put("hand", card.name);
    alice.put("battlefield", "Omniscience");
    alice.put("battlefield", "Vedalken Orrery");
    alice.cast(second, card.prepare(alice, { using: "free", paying: { kicker: 1 } }));
    game.chooseFreely();
    expect(
      second.manaSpent,
      "With Omniscience's alternative cost of nothing, she still pays the kicker and the rest",
    ).toBe(card.cost("kicker") + 2 - 1);
  },
  {
    card: "Burst Lightning",
    fits: (card) =>
      card.has("kicker") &&
      card.canPrepare({ paying: { kicker: 1 } }) &&
      card.canPrepare({ using: "free", paying: { kicker: 1 } }) &&
      !card.says("changes its own cost", "stops responses"),
  },
);

export const copied = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const engine = alice.put("battlefield", "Lithoform Engine");
    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice, { paying: { kicker: 1 } }));
    game.chooseFreely();

    alice.activate(engine, { ability: card.is("permanent") ? 2 : 1, targets: [spell] });
    game.resolve();
    game.chooseFreely();
    let copy = game.stack[0]?.source;
    expect(copy !== spell && copy?.timesPaid("kicker"), "The copy of the kicked spell is kicked").toBe(1);

    if (!card.is("permanent")) {
      alice.put("battlefield", "Vedalken Orrery");
      const titan = alice.put("hand", "Kavu Titan");
      alice.cast(titan, { kicked: true });
      engine.tapped = false;
      alice.activate(engine, { ability: 2, targets: [titan] });
      game.resolve();
      copy = game.stack[0]?.source;
    }
    game.resolve();
    game.chooseFreely();
    expect(
      [copy?.token, copy?.timesPaid("kicker")],
      "The copy of a kicked permanent spell becomes a kicked token",
    ).toEqual([true, 1]);
  },
  {
    card: "Kavu Titan",
    fits: (card) =>
      card.canPrepare({ paying: { kicker: 1 } }) &&
      card.toughness !== 0 &&
      !card.says("triggers when cast", "stops responses"),
  },
);

export const notCast = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const original = alice.put("hand", card.name);
    alice.cast(original, card.prepare(alice, { paying: { kicker: 1 } }));
    game.chooseFreely();
    game.resolve();
    game.chooseFreely();
    expect([original.zone, original.timesPaid("kicker")], "The creature that Alice kicked enters kicked").toEqual([
      "battlefield",
      1,
    ]);

    const clone = alice.put("battlefield", "Clone", { asEffect: true });
    game.chooseFreely(original, true);
    expect([clone.name, clone.timesPaid("kicker")], "A Clone that enters as a copy of it isn't kicked").toEqual([
      card.name,
      0,
    ]);
    alice.createToken("Clone");
    game.chooseFreely(original, true);
    expect(
      alice.card(card.name, "battlefield", 2).timesPaid("kicker"),
      "Nor is a token that enters as a copy of it",
    ).toBe(0);

    original.moveTo("graveyard");
    original.moveTo("battlefield", { asEffect: true });
    game.chooseFreely(true);
    expect(original.timesPaid("kicker"), "Put onto the battlefield without being cast, it can't be kicked").toBe(0);
  },
  {
    card: "Kavu Titan",
    fits: (card) =>
      card.is("creature") &&
      card.canPrepare({ paying: { kicker: 1 } }) &&
      !card.is("legendary") &&
      card.toughness !== 0,
  },
);
