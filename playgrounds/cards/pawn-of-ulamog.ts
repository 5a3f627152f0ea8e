import { expect, scenario } from "judgecall";

export const about = "Pawn of Ulamog";

export const dieTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Pawn of Ulamog");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "The Pawn dies with two other creatures, and triggers three times").toHaveLength(3);
});

export const twoPawns = scenario(({ game, alice }) => {
  alice.put("battlefield", "Pawn of Ulamog");
  alice.put("battlefield", "Pawn of Ulamog");
  const bears = alice.put("battlefield", "Grizzly Bears");

  bears.destroy();
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(false)),
    "Alice has taken one Spawn, and could decline the second",
  ).toBe(true);
  alice.choose(true);
  expect(alice.cards("battlefield").slice(2), "She takes both for the one death").toEqual([
    "Eldrazi Spawn Token",
    "Eldrazi Spawn Token",
  ]);
});
