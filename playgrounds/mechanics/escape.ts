import { expect, scenario } from "judgecall";

export const escaping = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Sphere of Resistance");
    bob.put("battlefield", "Helm of Awakening");
    alice.put("battlefield", "Omniscience");
    const spell = alice.put("library", card.name);
    const escaping = card.prepare(alice, { using: "escape" });

    alice.cast(alice.put("hand", "Tome Scour"), { targets: [alice], using: "free" });
    game.resolve();
    expect([spell.zone, game.priority], "The card is milled in Alice's turn, and she has priority before Bob").toEqual([
      "graveyard",
      alice,
    ]);
    expect(
      game.isLegal(() => {
        game.advanceTo("end");
        alice.cast(spell, escaping);
      }),
      "In her end step she could cast it only if it is an instant or has flash",
    ).toBe(card.is("instant") || card.has("flash"));

    alice.cast(spell, escaping);
    game.chooseFreely();
    expect(spell.zone, "She casts it at once in her main phase, and it is on the stack before Bob can act").toBe(
      "stack",
    );
    expect(spell.manaSpent, "She pays the escape cost, plus {2} for the Spheres, less {1} for the Helm").toBe(
      card.cost("escape") + 2 - 1,
    );
    expect(spell.manaValue, "Its mana value comes from its mana cost alone").toBe(card.cost());
  },
  { card: "Woe Strider", fits: (card) => card.canPrepare({ using: "escape" }) && !card.says("changes its own cost") },
);
