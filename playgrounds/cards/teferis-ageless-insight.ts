import { expect, scenario } from "judgecall";

export const about = "Teferi's Ageless Insight";

export const several = scenario(({ alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  const insight = alice.put("battlefield", "Teferi's Ageless Insight");
  insight.duplicate();

  alice.draw();
  expect(alice.cards("hand"), "With two Insights, one draw becomes four").toHaveLength(4);
  insight.duplicate();
  alice.draw();
  expect(alice.cards("hand"), "With three, the next brings eight more").toHaveLength(12);
});

export const notADraw = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teferi's Ageless Insight");

  alice.cast(alice.put("hand", "Anticipate"));
  game.resolve();
  game.chooseFreely();
  expect(alice.cards("hand"), "Anticipate gives Alice just one card").toHaveLength(1);
  alice.draw();
  expect(alice.cards("hand"), "A real draw gives her two more").toHaveLength(3);
});

export const order = scenario(({ game, alice, bob }) => {
  const insight = alice.put("battlefield", "Teferi's Ageless Insight");
  const thief = bob.put("battlefield", "Notion Thief");

  alice.draw();
  expect(game.question?.player, "Alice, who would draw, chooses between her Insight and Bob's Thief").toBe(alice);
  alice.choose(thief);
  expect(bob.cards("hand"), "With the Thief first, Bob draws one card").toHaveLength(1);

  alice.draw();
  alice.choose(insight);
  expect(bob.cards("hand"), "With the Insight first, he draws two more").toHaveLength(3);
});
