import { expect, scenario } from "judgecall";

export const about = "Snubhorn Sentry";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const sentry = alice.put("battlefield", "Snubhorn Sentry");
  for (let count = 0; count < 8; count += 1) alice.put("battlefield", "Plains");
  const one = alice.put("hand", "Endless One");

  alice.cast(one, { x: 0 });
  game.resolveAll();
  expect(
    [alice.cards("battlefield").length, sentry.power],
    "A 0/0 enters and dies, and Alice has the blessing with nine permanents",
  ).toEqual([9, 3]);
});
