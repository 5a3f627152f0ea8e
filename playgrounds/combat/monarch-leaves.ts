import { expect, scenario } from "judgecall";

export const about = "Palace Sentinels";

export default scenario(({ game, alice, carol }) => {
  game.supplyMana();
  const sentinels = alice.put("hand", "Palace Sentinels");
  const bears = carol.put("battlefield", "Grizzly Bears");

  alice.life = 2;
  alice.cast(sentinels);
  game.resolveAll();
  game.advanceTo("beginning of combat", carol);
  carol.attack([bears, alice]);
  game.advanceTo("combat damage");
  expect(
    [alice.lost, game.stack.length],
    "Alice loses, and the trigger that would pass the crown never resolves",
  ).toEqual([true, 0]);

  game.advanceTo("end");
  expect(game.stack[0]?.controller, "It is Carol's turn, so she is the monarch anyway").toBe(carol);
});
