import { expect, scenario } from "judgecall";

export const about = "Conjurer's Closet";

export const keepABorrowedCreature = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.put("battlefield", "Conjurer's Closet");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [giant] });
    game.advanceTo("end");
    expect(
      [giant.controller, game.stack[0]?.targets],
      "Alice still has Bob's Giant in her end step, so the Closet can target it",
    ).toEqual([alice, [giant]]);
    game.resolve();
    alice.choose(true);
    game.advanceTo("upkeep", bob);
    expect(giant.controller, "It returns under her control, and is still hers next turn").toBe(alice);
    bob.concede();
    expect(alice.cards("battlefield"), "When Bob leaves the game, his card goes with him").toEqual([
      "Conjurer's Closet",
    ]);
  },
  { players: 3 },
);

export const youLeave = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    alice.put("battlefield", "Conjurer's Closet");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [giant] });
    game.advanceTo("end");
    game.resolve();
    alice.choose(true);
    alice.concede();
    expect(giant.zone, "When Alice leaves, the Giant is exiled rather than going back to Bob").toBe("exile");
  },
  { players: 3 },
);
