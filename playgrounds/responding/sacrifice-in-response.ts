import { expect, scenario } from "judgecall";

export const about = "Carrion Feeder";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const feeder = alice.put("battlefield", "Carrion Feeder");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const swords = bob.put("hand", "Swords to Plowshares");

  bob.cast(swords, { targets: [bears] });
  alice.activate(feeder);
  alice.choose(bears);
  game.resolveAll();
  expect([bears.zone, alice.life], "The Bears go to the graveyard instead of exile, and Swords does nothing").toEqual([
    "graveyard",
    20,
  ]);
});
