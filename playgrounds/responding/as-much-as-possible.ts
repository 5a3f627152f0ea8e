import { expect, scenario } from "judgecall";

export const about = "Wheel of Fortune";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const fortune = alice.put("hand", "Wheel of Fortune");

  alice.cast(fortune);
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice has nothing to discard, and still draws seven").toBe(7);
});
