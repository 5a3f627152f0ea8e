import { expect, scenario } from "judgecall";

export const about = "Claustrophobia";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  bob.put("battlefield", "Claustrophobia", { attachedTo: bears });
  const vitalize = alice.put("hand", "Vitalize");

  game.advanceTo("upkeep", alice);
  expect(bears.tapped, "The Bears miss the untap step").toBe(true);

  alice.cast(vitalize);
  game.resolveAll();
  expect(bears.tapped, "Vitalize untaps them").toBe(false);
});
