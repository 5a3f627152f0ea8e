import { expect, scenario } from "judgecall";

export const about = "Narset's Reversal";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const rift = alice.put("hand", "Cyclonic Rift");
  const narsetsReversal = bob.put("hand", "Narset's Reversal");

  alice.cast(rift, { using: "overload" });
  bob.cast(narsetsReversal, { targets: [rift] });
  game.resolveAll();
  expect([bears.zone, giant.zone], "Bob's copy of the Rift is overloaded, and clears Alice's side instead").toEqual([
    "hand",
    "battlefield",
  ]);
});
