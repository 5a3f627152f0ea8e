import { expect, scenario } from "judgecall";

export const about = "Repulse";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const repulse = alice.put("hand", "Repulse");

  expect(alice.canCast(repulse), "With no creature in play, Alice can't cast Repulse just to draw").toBe(false);

  const bears = bob.put("battlefield", "Grizzly Bears");
  alice.cast(repulse, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand").length, "With a target, she can").toBe(1);
});
