import { expect, scenario } from "judgecall";

export const about = "Unsubstantiate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const bounce = alice.put("hand", "Unsubstantiate");
  const drain = bob.put("hand", "Mana Drain");

  alice.cast(bears);
  bob.cast(drain, { targets: [bears] });
  alice.cast(bounce, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expect(bob.manaPool, "Mana Drain lost its target, so Bob gets no mana").toBe("");
});
