import { expect, scenario } from "judgecall";

export const about = "Single Combat";

export const inTurnOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const combat = alice.put("hand", "Single Combat");
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.cast(combat);
  game.resolve();
  alice.choose(angel);
  expect(
    [game.question?.player, bears.zone],
    "Alice has kept the Angel, and her Bears are still there as Bob chooses",
  ).toEqual([bob, "battlefield"]);
  bob.choose(giant);
  expect([bears.zone, jace.zone], "Then the Bears and his Jace are sacrificed together").toEqual([
    "graveyard",
    "graveyard",
  ]);
});

export const casterLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const combat = alice.put("hand", "Single Combat");
    const bears = bob.put("hand", "Grizzly Bears");

    alice.cast(combat);
    game.resolve();
    game.advanceTo("precombat main", bob);
    alice.concede();
    expect(bob.canCast(bears), "Alice has left the game, and Bob still can't cast a creature").toBe(false);
    game.advanceTo("upkeep", carol);
    game.advanceTo("precombat main", bob);
    expect(bob.canCast(bears), "Once her turn would have come, he can").toBe(true);
  },
  { players: 3 },
);
