import { expect, scenario } from "judgecall";

export const about = "Narset, Parter of Veils";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Narset, Parter of Veils");
  const wheel = alice.put("hand", "Wheel of Fortune");
  bob.put("hand", "Shock");
  bob.put("hand", "Grizzly Bears");

  alice.cast(wheel);
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws seven cards").toBe(7);
  expect(bob.cards("hand").length, "Bob discards two cards and draws one").toBe(1);
});
