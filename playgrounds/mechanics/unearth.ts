import { expect, scenario } from "judgecall";

export const anAbility = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const dead = alice.put("graveyard", card.name);
    alice.activate(dead, { ability: card.ability("unearth") });
    expect(
      [dead.zone, game.stack[0]?.kind],
      "The ability goes on the stack, and the card stays in the graveyard",
    ).toEqual(["graveyard", "activated"]);
    expect(
      ["Stifle", "Cancel"].map((name) => bob.canCast(bob.put("hand", name), { targets: game.stack })),
      "Stifle could counter it, but Cancel couldn't",
    ).toEqual([true, false]);

    bob.cast(bob.put("hand", "Cremate"), { targets: [dead] });
    game.resolveAll();
    expect(
      [dead.zone, game.stack.length],
      "Bob exiles the card in response, and the ability resolves and does nothing",
    ).toEqual(["exile", 0]);
  },
  { card: "Dregscape Zombie", fits: (card) => card.canPay("unearth") },
);
