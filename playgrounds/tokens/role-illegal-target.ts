import { expect, scenario } from "judgecall";

export const about = "Monstrous Rage";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Monstrous Rage");
  const second = alice.put("hand", "Monstrous Rage");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const guile = bob.put("hand", "Ranger's Guile");

  alice.cast(first, { targets: [bears] });
  bob.cast(guile, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The target gains hexproof, so no Role is created").toEqual([]);

  alice.cast(second, { targets: [giant] });
  game.resolveAll();
  expect(giant.has("trample"), "A legal target gets its Monster Role").toBe(true);
});
