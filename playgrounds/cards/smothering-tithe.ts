import { expect, scenario } from "judgecall";

export const about = "Smothering Tithe";

export const drawsAllFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Smothering Tithe");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolve();
  expect(
    [alice.cards("hand").length, game.stack.length],
    "Alice has both cards while the two triggers still wait",
  ).toEqual([2, 2]);
  game.resolveAll();
  alice.choose(true);
  alice.choose(false);
  expect(bob.cards("battlefield"), "She pays for just one, so Bob gets one Treasure").toHaveLength(2);
});
