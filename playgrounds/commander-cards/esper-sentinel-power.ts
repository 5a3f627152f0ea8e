import { expect, scenario } from "judgecall";

export const about = "Esper Sentinel";

export default scenario(({ game, alice, bob }) => {
  const sentinel = alice.put("battlefield", "Esper Sentinel");
  alice.put("battlefield", "Forest");
  const growth = alice.put("hand", "Giant Growth");
  const shock = bob.put("hand", "Shock");
  bob.addMana("{R}{R}{R}{R}{R}");

  bob.cast(shock, { targets: [alice] });
  alice.cast(growth, { targets: [sentinel] });
  game.resolve();
  game.resolve();
  bob.choose(true);
  expect(bob.manaPool, "Bob has to pay all four of his remaining mana to stop the draw").toBe("");
});
