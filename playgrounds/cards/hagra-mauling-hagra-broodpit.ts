import { expect, scenario } from "judgecall";

export const about = "Hagra Mauling // Hagra Broodpit";

export const anyOpponentOnce = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const mauling = alice.put("hand", "Hagra Mauling");
    const bears = bob.put("battlefield", "Grizzly Bears");
    bob.put("battlefield", "Forest");

    alice.cast(mauling, { targets: [bears] });
    expect(
      mauling.manaSpent,
      "It targets the Bears of Bob, who has a Forest, and costs three because Carol and Dave have no basics",
    ).toBe(3);
  },
  { players: 4 },
);
