import { expect, scenario } from "judgecall";

export const about = "Gray Merchant of Asphodel";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const asphodel = alice.put("hand", "Gray Merchant of Asphodel");
  carol.put("battlefield", "Leyline of Sanctity");

  alice.cast(asphodel);
  game.resolveAll();
  expect([alice.life, bob.life, carol.life], "Bob and Carol each lose 2, and Alice gains 4").toEqual([24, 18, 18]);
});
