import { expect, scenario } from "judgecall";

export const about = "Academy Manufactor";

export const notInvestigating = scenario(({ game, alice }) => {
  alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Erdwal Illuminator");

  alice.createToken("Food");
  expect(alice.cards("battlefield"), "Making a Food also makes a Clue").toContain("Clue Token");
  expect(game.stack, "The Illuminator doesn't trigger, as Alice didn't investigate").toHaveLength(0);
});

export const investigatesOnce = scenario(({ game, alice }) => {
  alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Erdwal Illuminator");

  alice.put("battlefield", "Thraben Inspector", { asEffect: true });
  game.resolve();
  game.chooseFreely();
  expect(
    alice.cards("battlefield").filter((name) => name === "Clue Token"),
    "Alice investigates once and gets three Clues",
  ).toHaveLength(3);
  expect(game.stack, "The Illuminator triggers once").toHaveLength(1);
});

export const oneManufactor = scenario(({ alice }) => {
  alice.put("battlefield", "Academy Manufactor");

  alice.createToken("Treasure", 2);
  const names = alice.cards("battlefield");
  expect(
    names.filter((name) => name === "Clue Token"),
    "In place of two Treasures, Alice gets two Clues",
  ).toHaveLength(2);
  expect(
    names.filter((name) => name === "Food Token"),
    "She gets two Foods",
  ).toHaveLength(2);
  expect(
    names.filter((name) => name === "Treasure Token"),
    "She gets two Treasures",
  ).toHaveLength(2);
});

export const twoManufactors = scenario(({ game, alice }) => {
  alice.put("battlefield", "Academy Manufactor");
  alice.put("battlefield", "Academy Manufactor");

  alice.createToken("Food", 2);
  game.chooseFreely();
  const names = alice.cards("battlefield");
  expect(
    names.filter((name) => name === "Clue Token"),
    "In place of two Foods, Alice gets six Clues",
  ).toHaveLength(6);
  expect(
    names.filter((name) => name === "Food Token"),
    "She gets six Foods",
  ).toHaveLength(6);
  expect(
    names.filter((name) => name === "Treasure Token"),
    "She gets six Treasures",
  ).toHaveLength(6);
});
