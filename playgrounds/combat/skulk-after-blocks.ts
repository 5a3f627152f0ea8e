import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Furtive Homunculus";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const homunculus = alice.put("battlefield", "Furtive Homunculus");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const growth = bob.put("hand", "Giant Growth");

  alice.attack(homunculus);
  expectIllegal(
    () => bob.block([giant, homunculus]),
    "702.118b",
    "A creature with more power can't block one with skulk",
  );

  bob.block([bears, homunculus]);
  bob.cast(growth, { targets: [bears] });
  game.advanceTo("postcombat main");
  expect([homunculus.zone, bob.life], "A blocker pumped afterwards goes on blocking").toEqual(["graveyard", 20]);
});
