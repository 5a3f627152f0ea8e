import { expect, scenario } from "judgecall";

export const about = "Blight Mamba";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const mamba = alice.put("battlefield", "Blight Mamba");
  const other = alice.put("battlefield", "Blight Mamba");
  const wall = bob.put("battlefield", "Wall of Stone");
  const fog = bob.put("hand", "Fog");

  bob.addCounters("poison", 9);
  alice.attack(mamba, other);
  bob.block([wall, other]);
  bob.cast(fog);
  game.advanceTo("postcombat main");
  expect(
    [bob.counters("poison"), wall.counters("-1/-1")],
    "Prevented infect damage gives no poison and no -1/-1 counter",
  ).toEqual([9, 0]);

  game.advanceTo("precombat main", alice);
  alice.attack(mamba);
  game.advanceTo("combat damage");
  expect(bob.lost, "Without a Fog, the next attack finishes Bob").toBe(true);
});
