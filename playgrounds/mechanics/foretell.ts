import { expect, scenario } from "judgecall";

export const foretelling = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const way = card.prepare(alice, { using: "foretell" });
    const fog = alice.put("hand", "Fog");

    alice.cast(fog);
    alice.use(spell, "foretell");
    expect(
      [spell.zone, game.stack.length],
      "Alice foretells it in response to a spell, and it is exiled before Bob can respond",
    ).toEqual(["exile", 1]);
    game.resolveAll();
    expect(alice.canCast(spell, way), "She can't cast it on the same turn").toBe(false);
    game.advanceTo("upkeep", bob);
    expect(
      alice.canCast(spell, card.prepare(alice, { using: "foretell" })),
      "In Bob's turn she can cast it only if it is an instant or has flash",
    ).toBe(card.is("instant") || card.has("flash"));
    game.advanceTo("precombat main", alice);
    expect(
      alice.canCast(spell, card.prepare(alice, { using: "foretell" })),
      "In her next main phase she can cast it",
    ).toBe(true);
  },
  { card: "Behold the Multiverse", fits: (card) => card.canPrepare({ using: "foretell" }) },
);
