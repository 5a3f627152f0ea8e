import { expect, scenario } from "judgecall";

export const about = "Mind Rot";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rot = alice.put("hand", "Mind Rot");
  bob.put("hand", "Forest");
  bob.put("hand", "Island");

  alice.cast(rot, { targets: [bob] });
  game.resolveAll();
  expect([bob.cards("hand").length, bob.lost], "Bob has no hand, and plays on").toEqual([0, false]);

  game.advanceTo("precombat main", bob);
  expect(bob.cards("hand").length, "He draws just one card on his turn").toBe(1);
});
