import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clone = alice.put("hand", "Clone");
  const tyrant = bob.put("battlefield", "Carnage Tyrant");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(tyrant);
  expect(clone.power, "Clone copies a creature with hexproof").toBe(7);
});
