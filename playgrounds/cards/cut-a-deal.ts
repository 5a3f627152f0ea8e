import { expect, scenario } from "judgecall";

export const about = "Cut a Deal";

export const replacedDraw = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const deal = alice.put("hand", "Cut a Deal");
    const words = bob.put("battlefield", "Words of Worship");

    alice.cast(deal);
    bob.activate(words);
    game.resolveAll();
    expect(
      [bob.cards("hand").length, carol.cards("hand").length],
      "Bob gains life instead of drawing, and Carol draws without being asked",
    ).toEqual([0, 1]);
    expect(alice.cards("hand"), "Alice draws only one card").toHaveLength(1);
  },
  { players: 3 },
);

export const doubledDraw = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const deal = alice.put("hand", "Cut a Deal");
  bob.put("battlefield", "Thought Reflection");

  alice.cast(deal);
  game.resolveAll();
  expect([bob.cards("hand").length, alice.cards("hand").length], "Bob draws two, and Alice one").toEqual([2, 1]);
});
