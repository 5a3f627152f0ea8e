import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Cyclonic Rift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scout = bob.put("battlefield", "Gladecover Scout");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const rift = alice.put("hand", "Cyclonic Rift");

  expectIllegal(
    () => alice.cast(rift, { targets: [scout], using: "normal" }),
    "702.11",
    "Cast normally, it can't target the hexproof Scout",
  );

  alice.cast(rift, { targets: [bears], using: "normal" });
  expect(game.stack[0]?.targets, "Cast normally, it has a single target").toEqual([bears]);
});
