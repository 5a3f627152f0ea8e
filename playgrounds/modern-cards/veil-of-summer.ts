import { expect, scenario } from "judgecall";

export const about = "Veil of Summer";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const veil = alice.put("hand", "Veil of Summer");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(bears);
  bob.cast(counter, { targets: [bears] });
  alice.cast(veil);
  game.resolveAll();
  expect(bears.zone, "Counterspell fails, and the Bears resolve").toBe("battlefield");
  expect(alice.cards("hand").length, "Alice also draws a card").toBe(1);
});
