import { expect, scenario } from "judgecall";

export const about = "Torpor Orb";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  bob.put("battlefield", "Torpor Orb");
  const oracle = alice.put("hand", "Thassa's Oracle");

  alice.cast(oracle);
  game.resolveAll();
  expect(game.over, "The Oracle doesn't trigger, so Alice doesn't win").toBe(false);
});
