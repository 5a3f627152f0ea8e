import { expect, scenario } from "judgecall";

export const about = "Restoration Angel";

export const keepsBorrowed = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const angel = alice.put("hand", "Restoration Angel");
    const treason = alice.put("hand", "Act of Treason");
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(treason, { targets: [bears] });
    game.resolveAll();
    alice.cast(angel);
    game.resolveAll();
    alice.choose(true);
    game.advanceTo("upkeep", bob);
    expect(bears.controller, "Next turn, Alice still has Bob's Bears").toBe(alice);
    alice.concede();
    expect(bears.zone, "When she leaves the game, they are exiled").toBe("exile");
  },
  { players: 3 },
);

export const ownerLeaves = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const angel = alice.put("hand", "Restoration Angel");
    const treason = alice.put("hand", "Act of Treason");
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(treason, { targets: [bears] });
    game.resolveAll();
    alice.cast(angel);
    game.resolveAll();
    alice.choose(true);
    bob.concede();
    expect(alice.cards("battlefield"), "Bob leaves, and takes the blinked Bears with him").toEqual([
      "Restoration Angel",
    ]);
  },
  { players: 3 },
);
