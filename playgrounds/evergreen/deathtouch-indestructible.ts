import { expect, scenario } from "judgecall";

export const about = "Darksteel Myr";

export default scenario(({ game, alice, bob }) => {
  const rats = alice.put("battlefield", "Typhoid Rats");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.attack(rats);
  bob.block([myr, rats]);
  game.advanceTo("postcombat main");
  expect(myr.zone, "The Myr survives the Rats").toBe("battlefield");
});
