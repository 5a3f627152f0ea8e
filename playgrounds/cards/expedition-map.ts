import { expect, scenario } from "judgecall";

export const about = "Expedition Map";

export const anyLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const map = alice.put("battlefield", "Expedition Map");
  const tower = alice.put("library", "Urza's Tower");

  alice.activate(map);
  game.resolveAll();
  alice.choose(tower);
  expect(tower.zone, "Alice finds Urza's Tower").toBe("hand");
});
