import { expect, scenario } from "judgecall";

export const about = "Tyrant Guard";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const guard = alice.put("hand", "Tyrant Guard");
  const clone = alice.put("hand", "Clone");

  alice.cast(guard, { x: 2 });
  game.resolveAll();
  expect(guard.power, "The original is a 5/5").toBe(5);

  alice.cast(clone);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(clone.name, "Clone enters as a Tyrant Guard").toBe("Tyrant Guard");
  expect(clone.counters("+1/+1"), "It gets no counters from ravenous").toBe(0);
});
