import { expect, scenario } from "judgecall";

export const about = "Faerie Mastermind";

export const missedFirstDraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mastermind = alice.put("hand", "Faerie Mastermind");

  bob.draw();
  alice.cast(mastermind);
  game.resolveAll();
  bob.draw();
  game.resolveAll();
  expect(alice.cards("hand"), "Cast between Bob's first and second draws, it draws Alice a card").toHaveLength(1);
});
