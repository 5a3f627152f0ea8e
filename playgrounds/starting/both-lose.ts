import { expect, scenario } from "judgecall";

export const about = "Flame Rift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rift = alice.put("hand", "Flame Rift");

  alice.life = 4;
  bob.life = 1;
  alice.cast(rift);
  game.resolveAll();
  expect([game.over, game.winner], "At 0 and -3 life, the game is a draw").toEqual([true, undefined]);
});
