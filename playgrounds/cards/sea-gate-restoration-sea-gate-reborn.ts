import { expect, scenario } from "judgecall";

export const about = "Sea Gate Restoration // Sea Gate, Reborn";

export const emptyHand = scenario(({ game, alice }) => {
  game.supplyMana();
  const restoration = alice.put("hand", "Sea Gate Restoration");

  alice.cast(restoration);
  game.resolveAll();
  expect(alice.cards("hand"), "It was Alice's last card, so she draws one").toHaveLength(1);
});
