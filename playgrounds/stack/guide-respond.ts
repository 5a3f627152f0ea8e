import { expect, scenario } from "judgecall";

export const about = "Giant Growth";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = alice.put("hand", "Shock");
  const giantGrowth = bob.put("hand", "Giant Growth");

  alice.cast(shock, { targets: [bears] });
  bob.cast(giantGrowth, { targets: [bears] });
  game.resolve();
  expect([bears.power, bears.toughness], "Giant Growth resolves first").toEqual([5, 5]);

  game.resolve();
  expect(bears.zone, "Shock then deals 2 damage to a 5/5").toBe("battlefield");
});
