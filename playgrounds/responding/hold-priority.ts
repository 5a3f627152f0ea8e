import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const reverberate = alice.put("hand", "Reverberate");

  alice.cast(bolt, { targets: [bob] });
  expect(game.priority, "Alice still has priority").toBe(alice);

  alice.cast(reverberate, { targets: [bolt] });
  game.resolveAll();
  alice.choose(false);
  game.resolveAll();
  expect(bob.life, "She copies her own Bolt").toBe(14);
});
