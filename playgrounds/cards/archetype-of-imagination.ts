import { expect, scenario } from "judgecall";

export const about = "Archetype of Imagination";

export const auraResumes = scenario(({ alice, bob }) => {
  const archetype = alice.put("battlefield", "Archetype of Imagination");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Flight", { attachedTo: bears });

  expect(bears.has("flying"), "Flight does nothing for Bob's Bears").toBe(false);
  archetype.destroy();
  expect(bears.has("flying"), "With the Archetype gone, they fly").toBe(true);
});

export const oneEach = scenario(({ alice, bob }) => {
  const mine = alice.put("battlefield", "Archetype of Imagination");
  const theirs = bob.put("battlefield", "Archetype of Imagination");
  const angel = alice.put("battlefield", "Serra Angel");
  const drake = bob.put("battlefield", "Wind Drake");

  expect(
    [mine, theirs, angel, drake].some((card) => card.has("flying")),
    "Neither Archetype flies, nor the Angel, nor the Drake",
  ).toBe(false);
});

export const earlierOrLater = scenario(({ alice, bob, carol }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Archetype of Imagination", { asEffect: true });
  const drake = carol.put("battlefield", "Wind Drake", { asEffect: true });

  expect(
    [angel.has("flying"), drake.has("flying")],
    "Neither Bob's earlier Angel nor Carol's later Drake has flying",
  ).toEqual([false, false]);
});

export const neverGranted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archetype = alice.put("battlefield", "Archetype of Imagination");
  const bears = bob.put("battlefield", "Grizzly Bears");

  bob.cast(bob.put("hand", "Mighty Leap"), { targets: [bears] });
  game.resolveAll();
  expect([bears.power, bears.has("flying")], "Mighty Leap gives the Bears +2/+2, but no flying").toEqual([4, false]);
  archetype.destroy();
  expect(bears.has("flying"), "They don't fly even after the Archetype leaves").toBe(false);
});
