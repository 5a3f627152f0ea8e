import { expect, scenario } from "judgecall";

export const about = "Sephara, Sky's Blade";

export const damageStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sephara = alice.put("battlefield", "Sephara, Sky's Blade");
  const thopter = alice.put("battlefield", "Ornithopter");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [thopter] });
  game.advanceTo("end");
  expect([thopter.zone, thopter.damage], "The indestructible Ornithopter survives with lethal damage").toEqual([
    "battlefield",
    2,
  ]);
  sephara.destroy();
  expect(thopter.zone, "It dies once Sephara is gone").toBe("graveyard");
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sephara = alice.put("hand", "Sephara, Sky's Blade");
  const thopter = alice.put("battlefield", "Ornithopter");
  thopter.duplicate();
  thopter.duplicate();
  thopter.duplicate();
  alice.put("battlefield", "Pearl Medallion");
  bob.put("battlefield", "Sphere of Resistance");
  bob.put("battlefield", "Sphere of Resistance");

  alice.cast(sephara, { using: "alternative cost" });
  expect(sephara.manaSpent, "She costs {W}, plus two for the Spheres, less one for the Medallion").toBe(2);
  expect(sephara.manaValue, "Her mana value is still 7").toBe(7);
});

export const newFliers = scenario(({ alice }) => {
  const sephara = alice.put("hand", "Sephara, Sky's Blade");
  const thopter = alice.put("battlefield", "Ornithopter", { summoningSick: true });
  alice.put("battlefield", "Ornithopter", { summoningSick: true });
  alice.put("battlefield", "Ornithopter", { summoningSick: true });
  alice.put("battlefield", "Ornithopter", { summoningSick: true });
  alice.addMana("{W}");

  alice.cast(sephara, { using: "alternative cost" });
  expect([sephara.zone, thopter.tapped], "Four Ornithopters that came this turn pay for Sephara").toEqual([
    "stack",
    true,
  ]);
});
