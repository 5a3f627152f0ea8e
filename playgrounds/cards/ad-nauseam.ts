import { expect, scenario } from "judgecall";

export const about = "Ad Nauseam";

export const oneAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  const nauseam = alice.put("hand", "Ad Nauseam");
  alice.setLibrary(["Shock", "Hill Giant", "Forest"]);

  alice.cast(nauseam);
  game.resolve();
  expect([alice.cards("hand"), alice.life], "Alice has Shock and has lost 1 before she is asked").toEqual([
    ["Shock"],
    19,
  ]);
  alice.choose(true);
  alice.choose(false);
  expect([alice.cards("hand"), alice.life, alice.library], "She goes on once, sees the Giant, and stops").toEqual([
    ["Shock", "Hill Giant"],
    15,
    ["Forest"],
  ]);
});

export const belowZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.life = 3;
  const nauseam = alice.put("hand", "Ad Nauseam");
  alice.setLibrary(["Hill Giant", "Serra Angel", "Forest"]);

  alice.cast(nauseam);
  game.resolve();
  alice.choose(true);
  expect([alice.life, alice.lost], "Alice goes on at -1, and is still in the game at -6").toEqual([-6, false]);
  alice.choose(false);
  expect(alice.lost, "She loses as soon as she stops").toBe(true);
});
