import { expect, scenario } from "judgecall";

export const about = "Notion Thief";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Notion Thief");
  const wheel = alice.put("hand", "Wheel of Fortune");
  bob.put("hand", "Shock");

  alice.cast(wheel);
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws her seven cards and Bob's seven").toBe(14);
  expect(bob.cards("hand").length, "Bob discards his hand and draws nothing").toBe(0);
});
