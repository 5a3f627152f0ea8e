import { expect, scenario } from "judgecall";

export const about = "Time Wipe";

export const noCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wipe = alice.put("hand", "Time Wipe");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(wipe);
  game.resolve();
  expect(bears.zone, "Alice has nothing to return, and Bob's Bears are destroyed").toBe("graveyard");
});

export const chosenOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const wipe = alice.put("hand", "Time Wipe");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(wipe);
  expect(game.question, "Alice picks nothing as she casts it").toBeUndefined();
  game.resolve();
  alice.choose(giant);
  expect(
    [giant.zone, bears.zone],
    "As it resolves she picks the Giant, and the Bears are dead before anyone can act",
  ).toEqual(["hand", "graveyard"]);
});
