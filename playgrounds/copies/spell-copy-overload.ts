import { expect, scenario } from "judgecall";

export const about = "Twincast";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ring = alice.put("battlefield", "Sol Ring");
  const rift = alice.put("hand", "Cyclonic Rift");
  const twincast = bob.put("hand", "Twincast");

  alice.cast(rift, { using: "overload" });
  bob.cast(twincast, { targets: [rift] });
  game.resolveAll();
  expect([bears.zone, ring.zone], "Bob's copy is overloaded too, though he paid no alternative cost").toEqual([
    "hand",
    "hand",
  ]);
});
