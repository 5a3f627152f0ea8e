import { expect, scenario } from "judgecall";

export const about = "Trinket Mage";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const ballista = alice.put("library", "Walking Ballista");
  alice.put("library", "Esper Sentinel");
  const mage = alice.put("hand", "Trinket Mage");

  alice.cast(mage);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ballista);
  expect(ballista.zone, "Trinket Mage finds Walking Ballista").toBe("hand");
});
