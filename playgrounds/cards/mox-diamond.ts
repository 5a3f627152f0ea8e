import { expect, scenario } from "judgecall";

export const about = "Mox Diamond";

export const neverEnters = scenario(({ game, alice }) => {
  alice.put("battlefield", "Reckless Fireweaver");
  const mox = alice.put("hand", "Mox Diamond");
  alice.put("hand", "Forest");

  alice.cast(mox);
  game.resolve();
  alice.choose(false);
  expect(mox.zone, "Alice keeps her land, and the Mox goes straight to the graveyard").toBe("graveyard");
  expect(game.stack, "The Fireweaver sees no artifact enter").toHaveLength(0);
  expect(alice.canActivate(mox), "When Alice can next act, she can't tap the Mox for mana").toBe(false);
});
