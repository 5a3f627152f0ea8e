import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const rift = alice.put("hand", "Flame Rift");
  bob.put("battlefield", "Leyline of Sanctity");
  const bears = bob.put("battlefield", "Grizzly Bears");

  expectIllegal(() => alice.cast(bolt, { targets: [bob] }), "702.11c", "The Bolt can't target Bob");

  alice.cast(bolt, { targets: [bears] });
  game.resolveAll();
  alice.cast(rift);
  game.resolveAll();
  expect([bears.zone, bob.life], "It can hit his Bears, and Flame Rift hits him").toEqual(["graveyard", 16]);
});
