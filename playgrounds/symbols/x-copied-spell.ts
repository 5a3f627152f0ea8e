import { expect, scenario } from "judgecall";

export const about = "Tyrant Guard";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const guard = alice.put("hand", "Tyrant Guard");

  alice.cast(guard, { x: 2 });
  alice.activate(engine, { ability: 2, targets: [guard] });
  game.resolve();
  game.resolve();
  const copy = alice.card("Tyrant Guard", "battlefield");
  expect(copy.token, "The copy resolves first, and becomes a token").toBe(true);
  expect(copy.counters("+1/+1"), "It has the same X, so it enters with two counters").toBe(2);
});
