import { expect, scenario } from "judgecall";

export const about = "Exsanguinate";

export const belowZero = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  bob.life = 3;
  carol.life = 10;
  const exsanguinate = alice.put("hand", "Exsanguinate");

  alice.cast(exsanguinate, { x: 4 });
  game.resolve();
  expect([bob.life, carol.life], "Bob falls from 3 to -1, and Carol from 10 to 6").toEqual([-1, 6]);
  expect(alice.life, "Alice gains the whole 8").toBe(28);
});
