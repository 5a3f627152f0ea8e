import { expect, scenario } from "judgecall";

export const about = "Giant Growth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  bob.cast(bolt, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("end");
  expect([bears.toughness, bears.damage], "In the end step the Bears are still 5/5, with 3 damage").toEqual([5, 3]);

  game.advanceTo("upkeep", bob);
  expect([bears.zone, bears.toughness], "They survive going back to 2/2").toEqual(["battlefield", 2]);
});
