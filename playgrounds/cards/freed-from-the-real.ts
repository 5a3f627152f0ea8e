import { expect, scenario } from "judgecall";

export const about = "Freed from the Real";

export const auraControllerOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const freed = alice.put("battlefield", "Freed from the Real", { attachedTo: bears });

  alice.activate(freed, { ability: 0 });
  game.resolve();
  expect(bears.tapped, "Alice taps Bob's Bears with her Aura").toBe(true);
  expect(bob.canActivate(freed, { ability: 1 }), "Bob can't use it to untap them").toBe(false);
});
