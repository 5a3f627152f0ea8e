import { expect, scenario } from "judgecall";

export const about = "Tome Scour";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Megrim");
  alice.put("battlefield", "Blood Artist");
  const scour = alice.put("hand", "Tome Scour");
  const bears = bob.put("library", "Grizzly Bears");

  alice.cast(scour, { targets: [bob] });
  game.resolveAll();
  expect([bears.zone, bob.life], "The milled Bears trigger neither Megrim nor Blood Artist").toEqual(["graveyard", 20]);
});
