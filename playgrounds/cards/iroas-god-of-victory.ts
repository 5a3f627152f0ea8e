import { expect, scenario } from "judgecall";

export const about = "Iroas, God of Victory";

export const anyDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Iroas, God of Victory");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.attack(bears);
  bob.cast(shock, { targets: [bears] });
  game.resolve();
  expect([bears.zone, bears.damage], "Shock deals no damage to the attacking Bears").toEqual(["battlefield", 0]);
});
