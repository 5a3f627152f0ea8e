import { expect, scenario } from "judgecall";

export const about = "Murder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const murder = alice.put("hand", "Murder");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const cloudshift = bob.put("hand", "Cloudshift");

  alice.cast(murder, { targets: [bears] });
  bob.cast(cloudshift, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, murder.zone], "The Bears are back, and Murder does nothing").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
