import { expect, scenario } from "judgecall";

export const about = "Hoarding Ogre";

export const resultsTable = scenario(({ game, alice }) => {
  const ogre = alice.put("battlefield", "Hoarding Ogre");
  game.fixRolls(20, 9);

  alice.attack(ogre);
  game.resolve();
  expect(
    [alice.cards("battlefield").length - 1, game.stack.length],
    "Alice rolls the d20's top face, 20, and has the table's three Treasures with nothing left to respond to",
  ).toEqual([3, 0]);
  game.advanceTo("upkeep", alice);
  alice.attack(ogre);
  game.resolve();
  expect(alice.cards("battlefield").length - 1, "Next turn she rolls 9, and gets only a fourth").toBe(4);
});

export const ignoredRoll = scenario(({ game, alice }) => {
  const ogre = alice.put("battlefield", "Hoarding Ogre");
  alice.put("battlefield", "Pixie Guide");
  const monoxa = alice.put("battlefield", "Monoxa, Midway Manager");
  game.fixRolls(5, 15);

  alice.attack(ogre);
  game.resolve();
  expect(
    alice.cards("battlefield").slice(3),
    "Pixie Guide has Alice roll 5 and 15, and only the 15 makes Treasures",
  ).toEqual(["Treasure Token", "Treasure Token"]);
  expect(
    game.stack.map((item) => item.source),
    "Either roll would trigger Monoxa, but she triggers just once",
  ).toEqual([monoxa]);
});
