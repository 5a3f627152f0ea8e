import { expect, scenario } from "judgecall";

export const about = "Abrade";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const abrade = alice.put("hand", "Abrade");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const ring = bob.put("battlefield", "Sol Ring");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(abrade, { targets: [bears], modes: [0] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([abrade.zone, ring.zone], "The creature is gone, and Abrade can't switch to Sol Ring").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
