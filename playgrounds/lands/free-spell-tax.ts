import { expect, scenario } from "judgecall";

export const about = "Omniscience";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const divination = alice.put("hand", "Divination");
  bob.put("battlefield", "Thalia, Guardian of Thraben");

  expect(alice.canCast(divination, { using: "free" }), "With no mana, Alice can't pay Thalia's {1}").toBe(false);

  alice.addMana("{U}");
  alice.cast(divination, { using: "free" });
  game.resolveAll();
  expect(alice.cards("hand").length, "One mana is enough").toBe(2);
});
