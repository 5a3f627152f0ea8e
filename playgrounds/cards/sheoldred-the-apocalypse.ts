import { expect, scenario } from "judgecall";

export const about = "Sheoldred, the Apocalypse";

export const youChooseTheOrder = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Sheoldred, the Apocalypse");
  const bell = alice.put("battlefield", "Temple Bell");

  alice.activate(bell);
  game.resolve();
  expect(game.question?.player, "Both players draw, and Alice orders the two triggers").toBe(alice);
  alice.choose(["Sheoldred, the Apocalypse: Whenever an opponent draws a card, that player loses 2 life."]);
  game.resolve();
  expect([alice.life, bob.life], "She has Bob lose life before she gains any").toEqual([20, 18]);
  game.resolve();
  expect(alice.life, "Then she gains 2").toBe(22);
});
