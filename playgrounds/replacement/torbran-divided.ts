import { expect, scenario } from "judgecall";

export const about = "Torbran, Thane of Red Fell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Torbran, Thane of Red Fell");
  const monstrosaur = alice.put("battlefield", "Charging Monstrosaur");
  const wall = bob.put("battlefield", "Wall of Stone");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const forkedBolt = alice.put("hand", "Forked Bolt");

  alice.cast(forkedBolt, { targets: [wall, bob] });
  game.resolveAll();
  expect([wall.damage, bob.life], "Forked Bolt is divided 1 and 1, and deals 3 and 3").toEqual([3, 17]);

  alice.attack(monstrosaur);
  bob.block([bears, monstrosaur]);
  game.advanceTo("end of combat");
  alice.choose([
    [bears, 2],
    [bob, 3],
  ]);
  expect([bears.zone, bob.life], "A 5/5 trampler assigns 2 and 3, and Bob is dealt 5").toEqual(["graveyard", 12]);
});
