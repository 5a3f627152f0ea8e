import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.attack(dreadmaw);
  bob.block([myr, dreadmaw]);
  game.advanceTo("combat damage");
  alice.choose([
    [myr, 1],
    [bob, 5],
  ]);
  expect([myr.zone, bob.life], "The Myr survives, and Bob takes 5").toEqual(["battlefield", 15]);
});
