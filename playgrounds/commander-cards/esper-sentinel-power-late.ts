import { expect, scenario } from "judgecall";

export const about = "Esper Sentinel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sentinel = alice.put("hand", "Esper Sentinel");
  const first = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");
  const third = bob.put("hand", "Shock");

  bob.cast(first, { targets: [alice] });
  game.resolveAll();
  alice.cast(sentinel);
  game.resolveAll();
  bob.cast(second, { targets: [alice] });
  expect(game.stack.length, "Bob's second spell of the turn doesn't trigger the new Sentinel").toBe(1);

  game.resolveAll();
  game.advanceTo("upkeep", bob);
  bob.cast(third, { targets: [alice] });
  expect(game.stack.length, "His first spell of the next turn does").toBe(2);
});
