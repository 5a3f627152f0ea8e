import { expect, scenario } from "judgecall";

export const about = "Withering Torment";

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const torment = alice.put("hand", "Withering Torment");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(torment, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect([torment.zone, alice.life], "With the Bears gone, the Torment doesn't resolve and Alice stays at 20").toEqual([
    "graveyard",
    20,
  ]);
});
