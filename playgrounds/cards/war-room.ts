import { expect, scenario } from "judgecall";

export const about = "War Room";

export const identityFixed = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const room = alice.put("battlefield", "War Room");
    const tymna = alice.put("battlefield", "Tymna the Weaver", { commander: true });
    const wisps = alice.put("hand", "Cerulean Wisps");

    alice.cast(wisps, { targets: [tymna] });
    game.resolveAll();
    alice.activate(room, { ability: 1 });
    expect([tymna.colors, alice.life], "Tymna has been turned blue, but Alice pays 2 life for white and black").toEqual(
      [["U"], 38],
    );
    game.resolveAll();

    tymna.moveTo("library");
    room.untap();
    alice.activate(room, { ability: 1 });
    expect(alice.life, "With Tymna in the library, she pays 2 again").toBe(36);
  },
  { format: "commander" },
);

export const noCommander = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const room = alice.put("battlefield", "War Room");
    expect(alice.canActivate(room, { ability: 1 }), "With no commander, Alice can't activate the ability").toBe(false);

    alice.put("command", "Isamaru, Hound of Konda");
    expect(alice.canActivate(room, { ability: 1 }), "With one, she can").toBe(true);
  },
  { format: "commander" },
);

export const colorless = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const room = alice.put("battlefield", "War Room");
    alice.put("command", "Ulamog, the Ceaseless Hunger");

    alice.activate(room, { ability: 1 });
    game.resolveAll();
    expect([alice.cards("hand").length, alice.life], "Alice draws and pays no life").toEqual([1, 40]);
  },
  { format: "commander" },
);
