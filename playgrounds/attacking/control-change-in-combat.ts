import { expect, scenario } from "judgecall";

export const about = "Word of Seizing";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const seizing = bob.put("hand", "Word of Seizing");

  alice.attack(giant);
  bob.cast(seizing, { targets: [giant] });
  game.resolveAll();
  expect(giant.attacking, "The Giant is Bob's, and is no longer attacking").toBe(false);
});
