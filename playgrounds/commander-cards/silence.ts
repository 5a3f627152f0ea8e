import { expect, scenario } from "judgecall";

export const about = "Silence";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const shock = alice.put("hand", "Shock");
  const silence = bob.put("hand", "Silence");

  alice.cast(bears);
  bob.cast(silence);
  game.resolveAll();
  expect(bears.zone, "The Bears resolve").toBe("battlefield");
  expect(alice.canCast(shock), "Alice can cast nothing more this turn").toBe(false);
});
