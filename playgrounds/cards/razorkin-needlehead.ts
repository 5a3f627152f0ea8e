import { expect, scenario } from "judgecall";

export const about = "Razorkin Needlehead";

export const notADraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Razorkin Needlehead");
  const anticipate = alice.put("hand", "Anticipate");

  alice.cast(anticipate);
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect([alice.cards("hand").length, alice.life], "Anticipate gives Alice a card and no damage").toEqual([1, 20]);
  alice.draw();
  game.resolveAll();
  expect(alice.life, "A real draw costs her 1").toBe(19);
});
