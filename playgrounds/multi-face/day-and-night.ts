import { expect, scenario } from "judgecall";

export const about = "Tavern Ruffian";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ruffian = alice.put("battlefield", "Tavern Ruffian");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");
  const thopters = Array.from({ length: 2 }, () => alice.put("hand", "Ornithopter"));

  bob.cast(first, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("upkeep", bob);
  expect(ruffian.name, "Alice cast nothing in her turn, so it is night by Bob's upkeep").toBe("Tavern Smasher");

  bob.cast(second, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  expect(ruffian.name, "One spell in Bob's turn doesn't bring the day").toBe("Tavern Smasher");

  for (const thopter of thopters) {
    alice.cast(thopter);
    game.resolve();
  }
  game.advanceTo("upkeep", bob);
  expect(ruffian.name, "Two spells from Alice in her own turn do").toBe("Tavern Ruffian");
});
