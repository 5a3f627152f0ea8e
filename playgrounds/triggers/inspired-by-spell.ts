import { expect, scenario } from "judgecall";

export const about = "Oreskos Sun Guide";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const guide = alice.put("hand", "Oreskos Sun Guide");
  const point = alice.put("hand", "Pressure Point");
  const vitalize = alice.put("hand", "Vitalize");

  alice.cast(guide);
  game.resolveAll();
  expect(alice.life, "Entering untapped doesn't trigger it").toBe(20);

  alice.cast(point, { targets: [guide] });
  game.resolveAll();
  alice.cast(vitalize);
  game.resolveAll();
  expect(alice.life, "Being untapped by a spell does").toBe(22);
});
