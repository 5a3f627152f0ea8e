import { expect, scenario } from "judgecall";

export const about = "Intuition";

export const targetsAnOpponent = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const intuition = alice.put("hand", "Intuition");
  const second = alice.put("hand", "Intuition");

  alice.cast(intuition);
  expect(game.question?.options, "Alice chooses Bob or Carol as she casts Intuition").toEqual([bob, carol]);
  alice.choose(carol);
  bob.put("battlefield", "Leyline of Sanctity");
  carol.put("battlefield", "Leyline of Sanctity");
  expect(alice.canCast(second), "Once both have hexproof, she can't cast another").toBe(false);
});
