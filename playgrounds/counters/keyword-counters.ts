import { expect, scenario } from "judgecall";

export const about = "Spontaneous Flight";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const flight = alice.put("hand", "Spontaneous Flight");

  alice.cast(flight, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect([bears.power, bears.has("flying")], "The pump has ended, and the Bears still fly").toEqual([2, true]);
});
