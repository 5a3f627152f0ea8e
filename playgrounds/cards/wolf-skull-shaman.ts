import { expect, scenario } from "judgecall";

export const about = "Wolf-Skull Shaman";

export const sameCardForEach = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Wolf-Skull Shaman");
  alice.put("battlefield", "Wolf-Skull Shaman");
  alice.setLibrary(["Llanowar Elves", "Forest"]);

  game.advanceTo("upkeep", alice);
  game.chooseFreely();
  expect(game.stack, "Each Shaman triggers separately").toHaveLength(2);
  game.resolve();
  game.chooseFreely(true);
  expect(
    [alice.library[0], alice.cards("battlefield").slice(2)],
    "The first makes a Wolf, and the Elves stay on top",
  ).toEqual(["Llanowar Elves", ["Wolf Token"]]);
  game.resolve();
  game.chooseFreely(true);
  expect(alice.revealed, "The second reveals the same Elves").toEqual(["Llanowar Elves", "Llanowar Elves"]);
});

export const revealingIsOptional = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Wolf-Skull Shaman");
  alice.put("battlefield", "Magus of the Future");
  const elves = alice.put("library", "Llanowar Elves");

  game.advanceTo("upkeep", alice);
  game.resolve();
  alice.choose(true);
  expect(
    [bob.canLookAt(elves), game.isLegal(() => alice.choose(true))],
    "The Magus shows the Elves already, and Alice could still reveal them for kinship",
  ).toEqual([true, true]);
  alice.choose(false);
  expect(alice.cards("battlefield"), "She declines, and gets no Wolf").not.toContain("Wolf Token");
});

export const cardMovedInBetween = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Wolf-Skull Shaman");
  alice.put("battlefield", "Wolf-Skull Shaman");
  alice.setLibrary(["Forest", "Llanowar Elves", "Island"]);

  game.advanceTo("upkeep", alice);
  game.chooseFreely();
  game.resolve();
  game.chooseFreely(true);
  alice.draw();
  game.resolve();
  game.chooseFreely(true);
  expect(
    alice.cards("battlefield").slice(2),
    "The first Shaman sees a Forest, Alice draws it, and the second finds the Elves for one Wolf",
  ).toEqual(["Wolf Token"]);
});
