import { expect, scenario } from "judgecall";

export const about = "Vitalize";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { stun: 1 } });
  const vitalize = alice.put("hand", "Vitalize");

  alice.cast(vitalize);
  game.resolveAll();
  expect([bears.tapped, bears.counters("stun")], "Vitalize only removes the counter").toEqual([true, 0]);

  game.advanceTo("upkeep", alice);
  expect(bears.tapped, "The Bears untap the next time").toBe(false);
});
