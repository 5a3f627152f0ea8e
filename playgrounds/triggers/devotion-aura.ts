import { expect, scenario } from "judgecall";

export const about = "Gray Merchant of Asphodel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Matter Reshaper");
  alice.put("battlefield", "Chalice of the Void");
  alice.put("battlefield", "Ornithopter");
  const weakness = alice.put("hand", "Weakness");
  const merchant = alice.put("hand", "Gray Merchant of Asphodel");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(weakness, { targets: [giant] });
  game.resolveAll();
  alice.cast(merchant);
  game.resolveAll();
  expect(bob.life, "The Merchant's two {B} and the Aura on Bob's Giant drain 3").toBe(17);
  expect(alice.life, "The {C}, {X}, {0} and other generic symbols add nothing").toBe(23);
});
