import { expect, scenario } from "judgecall";

export const anAbility = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const cycler = alice.put("hand", card.name);
    alice.activate(cycler, { ability: card.ability("cycling") });
    game.chooseFreely(1);
    const targets = game.stack.filter(({ kind }) => kind === "activated");

    expect(
      bob.canCast(bob.put("hand", "Cancel"), { targets }),
      "Cancel, which counters a spell, can't target cycling",
    ).toBe(false);
    bob.cast(bob.put("hand", "Stifle"), { targets });
    game.resolve();
    expect(
      game.stack.map(({ kind }) => kind),
      "Stifle, which counters an activated ability, counters it",
    ).not.toContain("activated");
  },
  { card: "Barren Moor", fits: (card) => card.has("cycling") && card.canPay("cycling") },
);
