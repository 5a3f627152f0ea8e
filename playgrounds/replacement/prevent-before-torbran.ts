import { expect, scenario } from "judgecall";

export const about = "Torbran, Thane of Red Fell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Torbran, Thane of Red Fell");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const lightningBolt = alice.put("hand", "Lightning Bolt");
  const salve = bob.put("hand", "Healing Salve");

  alice.cast(lightningBolt, { targets: [bears] });
  bob.cast(salve, { targets: [bears], modes: [1] });
  game.resolveAll();
  expect(game.question?.player, "The controller of the Bears chooses the order").toBe(bob);
  bob.choose(salve);
  expect([bears.zone, bears.damage], "All 3 damage is prevented, and Torbran no longer applies").toEqual([
    "battlefield",
    0,
  ]);
});
