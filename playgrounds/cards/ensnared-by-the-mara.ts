import { expect, scenario } from "judgecall";

export const about = "Ensnared by the Mara";

export const impossibleOption = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.setLibrary([]);

  alice.cast(alice.put("hand", "Ensnared by the Mara"));
  game.resolve();
  expect(game.question?.options.length, "With no library to exile from, Bob is still offered both options").toBe(2);
  bob.choose(1);
  expect(bob.life, "He takes the second, and nothing happens").toBe(20);
});

export const oneAtATime = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.setLibrary(["Serra Angel", "Wastes", "Wastes", "Wastes"]);
  carol.setLibrary(["Hill Giant", "Wastes", "Wastes", "Wastes"]);

  alice.cast(alice.put("hand", "Ensnared by the Mara"));
  game.resolve();
  expect([game.question?.player, bob.library.length], "Bob chooses first, before any card is exiled").toEqual([bob, 4]);
  bob.choose(1);
  expect(
    [bob.cards("exile").length, bob.life, game.question?.player],
    "He exiles four cards and takes 5, and only then does Carol choose",
  ).toEqual([4, 15, carol]);
  carol.choose(1);
  expect(carol.life, "Carol then takes 4").toBe(16);
});
