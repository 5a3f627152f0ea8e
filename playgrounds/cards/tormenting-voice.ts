import { expect, scenario } from "judgecall";

export const about = "Tormenting Voice";

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const voice = alice.put("hand", "Tormenting Voice");
  expect(alice.canCast(voice), "With no other card, Alice can't cast it").toBe(false);

  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  alice.cast(voice);
  expect(
    game.isLegal(() => alice.choose([forest, island])),
    "She can't discard two",
  ).toBe(false);
  alice.choose(forest);
  expect([voice.zone, alice.cards("hand")], "She casts it by discarding one").toEqual(["stack", ["Island"]]);
});
