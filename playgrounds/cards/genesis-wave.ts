import { expect, scenario } from "judgecall";

export const about = "Genesis Wave";

export const enterTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const [soul, essence] = alice.setLibrary(["Soul Warden", "Essence Warden", "Wastes"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 2 });
  game.resolve();
  alice.choose([soul, essence]);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "Each Warden triggers for the other").toBe(22);
});

export const lands = scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("library", "Forest");

  expect(forest.manaValue, "The Forest has mana value 0").toBe(0);
  alice.cast(alice.put("hand", "Genesis Wave"), { x: 1 });
  game.resolve();
  alice.choose([forest]);
  expect(forest.zone, "Even with X as 1, it can be put in").toBe("battlefield");
});

export const shortLibrary = scenario(({ game, alice }) => {
  game.supplyMana();
  const [bears, giant] = alice.setLibrary(["Grizzly Bears", "Hill Giant"]);

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 5 });
  game.resolve();
  expect(alice.revealed, "X is 5, and Alice reveals the only two cards that she has").toEqual([
    "Grizzly Bears",
    "Hill Giant",
  ]);
  alice.choose([giant]);
  expect([giant.zone, bears.zone], "She takes the Giant, and lets the Bears go to the graveyard").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
