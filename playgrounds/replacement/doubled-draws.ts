import { expect, scenario } from "judgecall";

export const about = "Thought Reflection";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Thought Reflection");
  const harmonize = alice.put("hand", "Harmonize");

  alice.cast(harmonize);
  game.resolveAll();
  expect(alice.cards("hand").length, "One Thought Reflection makes Harmonize draw six").toBe(6);
});
