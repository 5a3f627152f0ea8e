import { expect, scenario } from "judgecall";

export const about = "Leyline of Sanctity";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Exquisite Blood");
  alice.put("battlefield", "Sanguine Bond");
  bob.put("battlefield", "Leyline of Sanctity");
  const nourish = alice.put("hand", "Nourish");

  alice.cast(nourish);
  game.resolveAll();
  expect(bob.life, "Sanguine Bond can't target Bob, so the loop doesn't start").toBe(20);
});
