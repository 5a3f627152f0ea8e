import { expect, scenario } from "judgecall";

export const about = "Seedborn Muse";

export const dependsOnWording = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Seedborn Muse");
  const monolith = alice.put("battlefield", "Basalt Monolith", { tapped: true });
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { stun: 1 } });

  game.advanceTo("upkeep", bob);
  expect(monolith.tapped, "Basalt Monolith stays tapped only in Alice's untap step, so it untaps in Bob's").toBe(false);
  expect(bears.tapped, "A stun counter works in any step, so the Bears stay tapped").toBe(true);
});

export const noChoice = scenario(
  ({ game, alice, bob, carol }) => {
    alice.put("battlefield", "Seedborn Muse");
    const forest = alice.put("battlefield", "Forest", { tapped: true });
    const shackles = alice.put("battlefield", "Vedalken Shackles", { tapped: true });

    game.advanceTo("upkeep", bob);
    expect(
      [forest.tapped, shackles.tapped],
      "In Bob's untap step even the Shackles untap, and Alice isn't asked",
    ).toEqual([false, false]);
    forest.tap();
    game.advanceTo("upkeep", carol);
    expect(forest.tapped, "The Forest untaps again in Carol's").toBe(false);
  },
  { players: 3 },
);
