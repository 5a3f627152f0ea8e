import { expect, scenario } from "judgecall";

export const about = "Shadow Rift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const rift = alice.put("hand", "Shadow Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.cast(rift, { targets: [giant] });
  game.resolveAll();
  expect(giant.has("shadow"), "The blocked Giant gains shadow").toBe(true);

  game.advanceTo("postcombat main");
  expect([bears.zone, giant.damage, bob.life], "It stays blocked, and the two deal damage to each other").toEqual([
    "graveyard",
    2,
    20,
  ]);
});
