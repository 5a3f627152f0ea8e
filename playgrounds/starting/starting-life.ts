import { expect, scenario } from "judgecall";

export const about = "Angel's Mercy";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const mercy = alice.put("hand", "Angel's Mercy");

  expect(alice.life, "Alice starts at 20").toBe(20);

  alice.cast(mercy);
  game.resolveAll();
  expect(alice.life, "She can go above her starting life").toBe(27);
});
