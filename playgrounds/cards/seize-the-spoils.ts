import { expect, scenario } from "judgecall";

export const about = "Seize the Spoils";

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const seize = alice.put("hand", "Seize the Spoils");

  expect(alice.canCast(seize), "With nothing to discard, Alice can't cast it").toBe(false);
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  alice.cast(seize);
  expect(
    game.isLegal(() => alice.choose([forest, island])),
    "With two other cards, she can't discard both",
  ).toBe(false);
  alice.choose(forest);
  expect([seize.zone, forest.zone, island.zone], "She discards one, and the spell is cast").toEqual([
    "stack",
    "graveyard",
    "hand",
  ]);
});
