import { expect, scenario } from "judgecall";

export const about = "Narset's Reversal";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const narsetsReversal = bob.put("hand", "Narset's Reversal");
  const counterspell = alice.put("hand", "Counterspell");

  alice.cast(bolt, { targets: [bob] });
  bob.cast(narsetsReversal, { targets: [bolt] });
  alice.cast(counterspell, { targets: [bolt] });
  game.resolveAll();
  expect([alice.life, bob.life], "Alice counters her own Bolt, and no copy is made").toEqual([20, 20]);
});
