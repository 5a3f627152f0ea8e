import { expect, scenario } from "judgecall";

export const about = "Up the Beanstalk";

export const xCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Up the Beanstalk");

  alice.cast(alice.put("hand", "Blaze"), { x: 3, targets: [bob] });
  game.resolveAll();
  expect(alice.cards("hand"), "Blaze with X as 3 has mana value 4, and draws nothing").toHaveLength(0);
  alice.cast(alice.put("hand", "Blaze"), { x: 4, targets: [bob] });
  game.resolveAll();
  expect(alice.cards("hand"), "With X as 4, it draws a card").toHaveLength(1);
});
