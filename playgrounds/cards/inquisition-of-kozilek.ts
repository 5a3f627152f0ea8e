import { expect, scenario } from "judgecall";

export const about = "Inquisition of Kozilek";

export const yourself = scenario(({ game, alice }) => {
  game.supplyMana();
  const inquisition = alice.put("hand", "Inquisition of Kozilek");
  alice.put("hand", "Shock");
  alice.put("hand", "Forest");
  alice.put("hand", "Serra Angel");

  alice.cast(inquisition, { targets: [alice] });
  game.resolveAll();
  expect(alice.revealed, "Alice shows all three cards, not just the Shock that she discards").toEqual([
    "Shock",
    "Forest",
    "Serra Angel",
  ]);
});
