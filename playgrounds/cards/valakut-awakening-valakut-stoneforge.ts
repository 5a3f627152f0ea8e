import { expect, scenario } from "judgecall";

export const about = "Valakut Awakening // Valakut Stoneforge";

export const zeroCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const awakening = alice.put("hand", "Valakut Awakening");
  alice.put("hand", "Shock");
  alice.put("hand", "Island");

  alice.cast(awakening);
  expect(game.question, "Alice chooses no cards as she casts it").toBeUndefined();
  game.resolve();
  alice.choose([]);
  expect(alice.cards("hand"), "As it resolves she puts none away, and draws one").toEqual([
    "Shock",
    "Island",
    "Wastes",
  ]);
});
