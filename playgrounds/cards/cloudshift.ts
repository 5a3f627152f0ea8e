import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export const keepsControl = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [bears] });
    game.resolveAll();
    alice.cast(alice.put("hand", "Cloudshift"), { targets: [bears] });
    game.advanceTo("upkeep", carol);
    expect(bears.controller, "Two turns later, Alice still controls Bob's Bears").toBe(alice);
    bob.concede();
    expect(alice.cards("battlefield"), "They leave the game when Bob does").toEqual([]);
  },
  { players: 3 },
);

export const youLeave = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const bears = bob.put("battlefield", "Grizzly Bears");

    alice.cast(alice.put("hand", "Act of Treason"), { targets: [bears] });
    game.resolveAll();
    alice.cast(alice.put("hand", "Cloudshift"), { targets: [bears] });
    game.resolveAll();
    alice.concede();
    expect(bears.zone, "When Alice leaves, the Bears are exiled and don't go back to Bob").toBe("exile");
  },
  { players: 3 },
);
