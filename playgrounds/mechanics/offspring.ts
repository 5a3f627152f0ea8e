import { expect, scenario } from "judgecall";

export const theToken = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const way = card.prepare(alice, { paying: { offspring: 1 } });
    const [countered, parent] = [alice.put("hand", card.name), alice.put("hand", card.name)];
    expect(
      [1, 2].map((offspring) => alice.canCast(parent, { ...way, paying: { offspring } })),
      "Alice can pay the offspring cost once, but not twice",
    ).toEqual([true, false]);

    alice.cast(countered, way);
    game.chooseFreely();
    bob.cast(bob.put("hand", "Cancel"), { targets: [countered] });
    game.resolveAll();
    expect(alice.cards("battlefield"), "With the spell countered, there is no token").not.toContain(card.name);

    alice.cast(parent, way);
    game.chooseFreely();
    game.resolve();
    game.chooseFreely();
    parent.sacrifice();
    game.chooseFreely();
    const sage = alice.put("battlefield", "Primordial Sage");
    let hasTriggered = false;
    while (game.stack.length > 0) {
      game.resolve();
      game.chooseFreely();
      hasTriggered ||= game.stack.some(({ source }) => source === sage);
    }
    const token = alice.card(card.name, "battlefield");
    expect(
      [token.token, token.basePower, token.baseToughness],
      "The creature leaves in response, and Alice still creates a 1/1 copy",
    ).toEqual([true, 1, 1]);
    expect(hasTriggered, "The token isn't cast, so Primordial Sage doesn't trigger").toBe(false);
  },
  { card: "Steampath Charger", fits: (card) => card.has("offspring") && card.canPrepare({ paying: { offspring: 1 } }) },
);
