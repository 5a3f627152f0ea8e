import { expect, scenario } from "judgecall";

export const about = "Nature's Claim";

export const lifeNeedsALegalTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const citadel = bob.put("battlefield", "Darksteel Citadel");

  alice.cast(alice.put("hand", "Nature's Claim"), { targets: [ring] });
  ring.sacrifice();
  game.resolve();
  expect([alice.life, bob.life], "Sol Ring is gone in response, so nobody gains life").toEqual([20, 20]);

  alice.cast(alice.put("hand", "Nature's Claim"), { targets: [citadel] });
  game.resolve();
  expect([citadel.zone, bob.life], "The indestructible Citadel survives, and Bob still gains 4").toEqual([
    "battlefield",
    24,
  ]);
});
