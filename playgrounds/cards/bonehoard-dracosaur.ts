import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Bonehoard Dracosaur";

export const oneOfEach = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Bonehoard Dracosaur");
  alice.setLibrary(["Shock", "Forest"]);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "Shock and a Forest make a Dinosaur first and a Treasure second").toEqual(
    ["Dinosaur Token", "Treasure Token"],
  );
});

export const twoOfAKind = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Bonehoard Dracosaur");
  alice.setLibrary(["Forest", "Island", "Swamp", "Shock", "Murder"]);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "Two lands make one Dinosaur").toEqual(["Dinosaur Token"]);
  game.advanceTo("end", bob);
  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(alice.cards("battlefield").slice(1), "Next turn, two nonlands make one Treasure").toEqual([
    "Dinosaur Token",
    "Treasure Token",
  ]);
});

export const costsAndTiming = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  alice.put("battlefield", "Bonehoard Dracosaur");
  const [forest, bears] = alice.setLibrary(["Forest", "Grizzly Bears", "Island"]);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(
    [alice.canPlay(forest), alice.canCast(bears)],
    "Alice can't play the Forest or the Bears in her upkeep",
  ).toEqual([false, false]);
  game.advanceTo("precombat main");
  alice.cast(bears);
  game.chooseFreely();
  expect(bears.manaSpent, "In her main phase she pays two mana for the Bears").toBe(2);
  expectIllegal(() => alice.play(forest), "305.1", "The Forest has to wait while they are on the stack");
  game.resolve();
  alice.play(forest);
  expect(forest.zone, "Then she plays it").toBe("battlefield");
});
