import { expect, scenario } from "judgecall";

export const about = "Evolving Wilds";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const wilds = alice.put("battlefield", "Evolving Wilds");
  const forest = alice.put("library", "Forest");

  alice.activate(wilds);
  game.resolveAll();
  alice.choose([]);
  expect(forest.zone, "Alice leaves the Forest where it is").toBe("library");
});
