import { expect, scenario } from "judgecall";

export const about = "Laboratory Maniac";

export const cantWin = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Laboratory Maniac");
  alice.setLibrary([]);

  alice.cast(alice.put("hand", "Divination"));
  bob.cast(bob.put("hand", "Angel's Grace"));
  game.resolveAll();
  expect([game.over, alice.lost], "Angel's Grace stops the win, but Alice doesn't lose for the replaced draws").toEqual(
    [false, false],
  );
});

export const activePlayerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Laboratory Maniac");
  bob.put("battlefield", "Laboratory Maniac");
  alice.setLibrary(["Forest"]);
  bob.setLibrary([]);

  alice.cast(alice.put("hand", "Prosperity"), { x: 2 });
  game.resolve();
  expect(game.winner, "Alice makes both her draws before Bob's first, and wins on the second").toBe(alice);
});

export const nextPlayer = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Laboratory Maniac");
  bob.put("battlefield", "Laboratory Maniac");
  carol.put("battlefield", "Laboratory Maniac");
  bob.setLibrary([]);
  carol.setLibrary([]);

  alice.cast(alice.put("hand", "Prosperity"), { x: 2 });
  game.resolve();
  expect([alice.cards("hand").length, game.winner], "Alice draws two, and Bob wins before Carol gets to draw").toEqual([
    2,
    bob,
  ]);
});
