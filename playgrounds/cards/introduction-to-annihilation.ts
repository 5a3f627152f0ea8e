import { expect, scenario } from "judgecall";

export const about = "Introduction to Annihilation";

export const justASubtype = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lesson = alice.put("hand", "Introduction to Annihilation");
  const outside = alice.addToSideboard("Introduction to Annihilation");
  const bears = bob.put("battlefield", "Grizzly Bears");

  expect(
    [lesson.is("Lesson"), alice.canCast(outside)],
    "Being a Lesson doesn't by itself let Alice cast it from outside the game",
  ).toEqual([true, false]);
  alice.cast(lesson, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, lesson.zone], "From her hand it resolves and goes to the graveyard as usual").toEqual([
    "exile",
    "graveyard",
  ]);
});
