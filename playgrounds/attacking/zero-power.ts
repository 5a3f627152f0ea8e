import { expect, scenario } from "judgecall";

export const about = "Wind Drake";

export default scenario(({ game, alice, bob }) => {
  const ornithopter = alice.put("battlefield", "Ornithopter");
  alice.put("battlefield", "Basilisk Collar", { attachedTo: ornithopter });
  const drake = bob.put("battlefield", "Wind Drake");

  alice.attack(ornithopter);
  bob.block([drake, ornithopter]);
  game.advanceTo("postcombat main");
  expect([drake.zone, ornithopter.zone], "Deathtouch with 0 power doesn't kill the Drake").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
