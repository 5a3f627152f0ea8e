import { expect, scenario } from "judgecall";

export const about = "Basilisk Collar";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Basilisk Collar", { attachedTo: dreadmaw });
  const sentinel = bob.put("battlefield", "Darksteel Sentinel");

  alice.attack(dreadmaw);
  bob.block([sentinel, dreadmaw]);
  game.advanceTo("postcombat main");
  alice.choose([
    [sentinel, 1],
    [bob, 5],
  ]);
  expect([sentinel.zone, bob.life], "An indestructible blocker survives, and 5 still trample over").toEqual([
    "battlefield",
    15,
  ]);
});
