import { expect, scenario } from "judgecall";

export const about = "Wheel of Misfortune";

export const tiedForHighest = scenario(
  ({ game, alice, bob, carol, dave }) => {
    game.supplyMana();
    const wheel = alice.put("hand", "Wheel of Misfortune");
    alice.put("hand", "Shock");
    const bears = bob.put("hand", "Grizzly Bears");

    alice.cast(wheel);
    game.resolve();
    alice.choose(4);
    bob.choose(7);
    carol.choose(7);
    dave.choose(7);
    expect([bob.life, carol.life, dave.life], "Bob, Carol and Dave each take the full 7 damage").toEqual([13, 13, 13]);
    expect(bears.zone, "Bob discards his hand").toBe("graveyard");
    expect(
      [bob.cards("hand").length, carol.cards("hand").length, dave.cards("hand").length],
      "Those three each draw seven cards",
    ).toEqual([7, 7, 7]);
    expect([alice.life, alice.cards("hand")], "Alice, who chose 4, takes no damage and keeps her hand").toEqual([
      20,
      ["Shock"],
    ]);
  },
  { players: 4 },
);
