import { expect, scenario } from "judgecall";

export const about = "Combustible Gearhulk";

export const xIsZero = scenario(({ game, alice, bob }) => {
  alice.setLibrary(["Blaze", "Walking Ballista", "Hill Giant"]);

  alice.put("battlefield", "Combustible Gearhulk", { asEffect: true });
  game.resolve();
  bob.choose(false);
  expect(bob.life, "Blaze counts 1, the Ballista 0 and the Giant 4, so Bob is dealt 5").toBe(15);
});

export const deckedByTheOpponent = scenario(({ game, alice, bob }) => {
  alice.setLibrary(["Forest", "Island"]);

  alice.put("battlefield", "Combustible Gearhulk", { asEffect: true });
  game.resolve();
  bob.choose(true);
  expect(game.winner, "Bob has Alice draw three with only two cards left, and she loses").toBe(bob);
});

export const noResponseToTheChoice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary(["Hill Giant", "Serra Angel", "Shock"]);
  const brainstorm = alice.put("hand", "Brainstorm");
  const salve = bob.put("hand", "Healing Salve");

  alice.put("battlefield", "Combustible Gearhulk", { asEffect: true });
  game.resolve();
  expect([alice.canCast(brainstorm), bob.canCast(salve)], "Neither player can cast a spell while Bob decides").toEqual([
    false,
    false,
  ]);
  bob.choose(false);
  expect(
    [alice.cards("graveyard").length, bob.life],
    "He declines, and the cards are milled and the damage dealt before anyone has priority",
  ).toEqual([3, 10]);
});
