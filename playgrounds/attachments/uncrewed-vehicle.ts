import { expect, scenario } from "judgecall";

export const about = "Wrath of God";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wrath = alice.put("hand", "Wrath of God");
  const schooner = bob.put("battlefield", "Sleek Schooner");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(wrath);
  game.resolveAll();
  expect([bears.zone, schooner.zone], "The Bears die, and the Schooner stays").toEqual(["graveyard", "battlefield"]);
});
