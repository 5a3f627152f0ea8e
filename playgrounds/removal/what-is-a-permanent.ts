import { expect, scenario } from "judgecall";

export const about = "Vindicate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vindicate = alice.put("hand", "Vindicate");
  const forest = bob.put("battlefield", "Forest");

  alice.cast(vindicate, { targets: [forest] });
  game.resolveAll();
  expect(forest.zone, '"Target permanent" can be a land').toBe("graveyard");
});
