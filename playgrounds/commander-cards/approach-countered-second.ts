import { expect, scenario } from "judgecall";

export const about = "Approach of the Second Sun";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Approach of the Second Sun");
  const second = alice.put("hand", "Approach of the Second Sun");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(first);
  game.resolveAll();
  expect(alice.life, "The first Approach gains 7 life").toBe(27);

  alice.cast(second);
  bob.cast(counter, { targets: [second] });
  game.resolveAll();
  expect(game.over, "The second is countered, and Alice doesn't win").toBe(false);
});
