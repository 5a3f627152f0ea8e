import { expect, scenario } from "judgecall";

export const about = "Snubhorn Sentry";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sentry = alice.put("battlefield", "Snubhorn Sentry");
  for (let count = 0; count < 8; count += 1) alice.put("battlefield", "Plains");
  const land = alice.put("hand", "Plains");
  const second = alice.put("hand", "Snubhorn Sentry");
  const wrath = alice.put("hand", "Planar Cleansing");
  const armageddon = alice.put("hand", "Armageddon");
  const thopter = alice.put("hand", "Ornithopter");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(thopter);
  bob.cast(counter, { targets: [thopter] });
  game.resolveAll();
  expect(sentry.power, "Bob counters what would be her tenth permanent, so Alice has no blessing").toBe(0);

  alice.play(land);
  expect(
    [sentry.power, game.stack.length],
    "Her tenth is a land, and she has it at once, with nothing to respond to",
  ).toEqual([3, 0]);

  alice.cast(wrath);
  game.resolveAll();
  alice.cast(armageddon);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect([alice.cards("battlefield"), second.power], "She loses every permanent and still has the blessing").toEqual([
    ["Snubhorn Sentry"],
    3,
  ]);
});
