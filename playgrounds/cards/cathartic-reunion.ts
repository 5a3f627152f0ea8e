import { expect, scenario } from "judgecall";

export const about = "Cathartic Reunion";

export const needsTwoCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const reunion = alice.put("hand", "Cathartic Reunion");
  alice.put("hand", "Forest");

  expect(alice.canCast(reunion), "With only one other card, Alice can't cast it").toBe(false);
  alice.put("hand", "Island");
  alice.cast(reunion);
  expect(alice.cards("graveyard"), "With two she can, and discards both as she does").toEqual(["Forest", "Island"]);
});
