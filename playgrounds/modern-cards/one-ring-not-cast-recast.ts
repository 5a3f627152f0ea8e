import { expect, scenario } from "judgecall";

export const about = "The One Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "The One Ring");
  const boomerang = alice.put("hand", "Boomerang");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(boomerang, { targets: [ring] });
  game.resolveAll();
  alice.cast(ring);
  game.resolve();
  expect(bob.canCast(bolt, { targets: [alice] }), "Bob can target Alice while the trigger is on the stack").toBe(true);

  game.resolve();
  expect(bob.canCast(bolt, { targets: [alice] }), "Once it resolves, he can't").toBe(false);
});
