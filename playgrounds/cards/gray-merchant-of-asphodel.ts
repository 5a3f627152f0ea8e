import { expect, scenario } from "judgecall";

export const about = "Gray Merchant of Asphodel";

export const gainsTheTotal = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const merchant = alice.put("hand", "Gray Merchant of Asphodel");

  alice.cast(merchant);
  game.resolveAll();
  expect([bob.life, carol.life], "X is 2, so Bob and Carol lose 2 life each").toEqual([18, 18]);
  expect(alice.life, "Alice gains 4 life, not 2").toBe(24);
});
