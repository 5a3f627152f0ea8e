import { expect, scenario } from "judgecall";

export const about = "Lightning Helix";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const helix = alice.put("hand", "Lightning Helix");
  bob.put("battlefield", "Rampaging Ferocidon");

  alice.cast(helix, { targets: [bob] });
  game.resolveAll();
  expect([alice.life, bob.life], "The Helix deals its damage, but Alice can't gain the life").toEqual([20, 17]);
});
