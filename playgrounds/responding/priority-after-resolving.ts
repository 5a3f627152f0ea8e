import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  game.resolve();
  expect([alice.life, game.priority], "Bob's Shock resolves on Alice's turn, so Alice acts next").toEqual([18, alice]);
});
