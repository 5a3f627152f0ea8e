import { expect, scenario } from "judgecall";

export const about = "Negate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const negate = alice.put("hand", "Negate");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  alice.cast(negate, { targets: [counterspell] });
  game.resolveAll();
  expect(bears.zone, "With Counterspell countered, the Bears resolve").toBe("battlefield");
});
