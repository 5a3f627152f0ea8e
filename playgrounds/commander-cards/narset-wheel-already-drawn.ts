import { expect, scenario } from "judgecall";

export const about = "Narset, Parter of Veils";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const narset = alice.put("hand", "Narset, Parter of Veils");
  const wheel = alice.put("hand", "Wheel of Fortune");

  bob.draw();
  alice.cast(narset);
  game.resolveAll();
  alice.cast(wheel);
  game.resolveAll();
  expect(bob.cards("hand").length, "Bob drew before Narset arrived, so he draws nothing now").toBe(0);
});
