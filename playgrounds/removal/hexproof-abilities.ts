import { expect, scenario } from "judgecall";

export const about = "Gladecover Scout";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chupacabra = alice.put("hand", "Ravenous Chupacabra");
  const scout = bob.put("battlefield", "Gladecover Scout");

  alice.cast(chupacabra);
  game.resolveAll();
  expect(scout.zone, "The Chupacabra's ability can't target the Scout").toBe("battlefield");
});
