import { expect, scenario } from "judgecall";

export const about = "Palace Sentinels";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const sentinels = alice.put("hand", "Palace Sentinels");
  const shock = carol.put("hand", "Shock");

  alice.life = 2;
  alice.cast(sentinels);
  game.resolveAll();
  carol.cast(shock, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("end", bob);
  expect(game.stack[0]?.controller, "Carol kills Alice in Alice's turn, and Bob, next in order, is the monarch").toBe(
    bob,
  );
});
