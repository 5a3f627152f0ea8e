import { expect, scenario } from "judgecall";

export const fromGraveyard = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const spell = alice.put("library", card.name);
    const scour = alice.put("hand", "Tome Scour");
    const flashback = card.prepare(alice, { using: "flashback" });

    alice.cast(scour, { targets: [alice] });
    game.resolve();
    game.chooseFreely();
    expect(spell.zone, "The card is milled in Alice's turn, without having been cast").toBe("graveyard");
    expect(game.priority, "Alice has priority before Bob can do anything").toBe(alice);

    alice.cast(spell, flashback);
    game.chooseFreely();
    expect(spell.zone, "Alice casts it from her graveyard at once").toBe("stack");
    expect(spell.manaSpent, "She pays the flashback cost, and not the mana cost").toBe(card.cost("flashback"));
    game.resolveAll();
    game.chooseFreely();
    expect(spell.zone, "After resolving, it is exiled").toBe("exile");
  },
  {
    card: "Faithless Looting",
    fits: (card) => card.canPrepare({ using: "flashback" }) && !card.says("changes its own cost", "changes the turn"),
  },
);

export const leavesStack = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const first = alice.put("graveyard", card.name);
    const second = alice.put("graveyard", card.name);

    alice.cast(first, card.prepare(alice, { using: "flashback" }));
    game.chooseFreely();
    bob.cast(bob.put("hand", "Cancel"), { targets: [first] });
    game.resolveAll();
    expect(first.zone, "Countered, it is exiled and doesn't go to the graveyard").toBe("exile");

    alice.cast(second, card.prepare(alice, { using: "flashback" }));
    game.chooseFreely();
    bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [second] });
    game.resolveAll();
    expect(second.zone, "Sent back to the hand, it is exiled instead").toBe("exile");
  },
  {
    card: "Faithless Looting",
    fits: (card) => card.canPrepare({ using: "flashback" }) && !card.says("can't be countered", "triggers when cast"),
  },
);

export const totalCost = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Helm of Awakening");
    const spell = alice.put("graveyard", card.name);

    alice.cast(spell, card.prepare(alice, { using: "flashback" }));
    game.chooseFreely();
    expect(spell.manaSpent, "Alice pays the flashback cost, plus {2} for the Spheres, less {1} for the Helm").toBe(
      card.cost("flashback") + 2 - 1,
    );
    expect(spell.manaValue, "The spell's mana value comes from its mana cost alone").toBe(card.cost());
  },
  {
    card: "Faithless Looting",
    fits: (card) => card.canPrepare({ using: "flashback" }) && !card.says("changes its own cost"),
  },
);

export const timing = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("end", bob);
    const spell = alice.put("graveyard", card.name);
    const flashback = card.prepare(alice, { using: "flashback" });

    expect(alice.canCast(spell, flashback), "In Bob's turn, flashback works for an instant but not for a sorcery").toBe(
      card.is("instant"),
    );
    alice.put("battlefield", "Vedalken Orrery");
    expect(alice.canCast(spell, flashback), "The Orrery's permission lets either be cast then").toBe(true);
    bob.put("battlefield", "Teferi, Time Raveler");
    expect(alice.canCast(spell, flashback), "Teferi's restriction stops either from being cast then").toBe(false);
  },
  { card: "Faithless Looting", fits: (card) => card.canPrepare({ using: "flashback" }) },
);
