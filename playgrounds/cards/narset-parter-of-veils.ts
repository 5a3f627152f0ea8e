import { expect, scenario } from "judgecall";

export const about = "Narset, Parter of Veils";

export const severalAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Narset, Parter of Veils");
  const study = bob.put("hand", "Quick Study");

  bob.cast(study);
  game.resolve();
  expect(bob.cards("hand"), "Quick Study draws Bob just one card").toHaveLength(1);
});

export const optionalDraws = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Narset, Parter of Veils");
  const sphinx = bob.put("battlefield", "Consecrated Sphinx");

  alice.draw();
  expect(game.stack[0]?.source, "Bob's Sphinx offers him two cards, and he hasn't drawn this turn").toBe(sphinx);
  game.resolve();
  expect([game.question, bob.cards("hand")], "He can't take the offer, not even for one card").toEqual([undefined, []]);
});

export const earlierDraws = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const narset = alice.put("hand", "Narset, Parter of Veils");

  bob.cast(bob.put("hand", "Quick Study"));
  game.resolve();
  alice.cast(narset);
  game.resolve();
  expect(bob.cards("hand"), "Bob keeps the two cards that he drew before Narset").toHaveLength(2);
  bob.draw();
  expect(bob.cards("hand"), "He can't draw another this turn").toHaveLength(2);
});

export const forbiddenDrawIsNotReplaced = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Narset, Parter of Veils");
  bob.put("battlefield", "Jace, Wielder of Mysteries");
  bob.setLibrary(["Island"]);

  bob.draw(2);
  expect(
    [bob.cards("hand"), bob.library, game.over],
    "Bob draws his last card, and Jace can't turn the forbidden second draw into a win",
  ).toEqual([["Island"], [], false]);
});

export const replacedDrawsDoNotCount = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Narset, Parter of Veils");
  const lich = bob.put("battlefield", "Underrealm Lich");

  bob.draw(2);
  game.chooseFreely();
  expect(
    [bob.cards("hand").length, bob.cards("graveyard").length],
    "The Lich replaces both of Bob's draws, so he gets two cards",
  ).toEqual([2, 4]);
  lich.remove();
  bob.draw(2);
  expect(bob.cards("hand"), "Without the Lich he still has his one real draw, and no more").toHaveLength(3);
});

export const oneEachTurn = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Narset, Parter of Veils");

  bob.draw();
  bob.draw();
  carol.draw();
  carol.draw();
  expect(
    [bob.cards("hand").length, carol.cards("hand").length],
    "In Alice's turn, Bob and Carol each get one card of two",
  ).toEqual([1, 1]);
  game.advanceTo("precombat main", bob);
  bob.draw();
  carol.draw();
  expect(
    [bob.cards("hand").length, carol.cards("hand").length],
    "In Bob's turn each gets one more, and his draw step was his",
  ).toEqual([2, 2]);
});
