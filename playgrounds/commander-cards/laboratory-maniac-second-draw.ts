import { expect, scenario } from "judgecall";

export const about = "Laboratory Maniac";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const maniac = alice.put("battlefield", "Laboratory Maniac");
  const think = alice.put("hand", "Think Twice");
  const again = alice.put("hand", "Think Twice");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(think);
  bob.cast(bolt, { targets: [maniac] });
  alice.cast(again);
  game.resolve();
  expect(game.winner, "Alice draws in response to the Bolt and wins").toBe(alice);
});
