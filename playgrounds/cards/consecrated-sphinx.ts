import { expect, scenario } from "judgecall";

export const about = "Consecrated Sphinx";

export const twoSphinxes = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Consecrated Sphinx");
  bob.put("battlefield", "Consecrated Sphinx");

  bob.draw();
  game.resolve();
  alice.choose(true);
  expect(
    game.stack.map((item) => item.controller),
    "Alice's two cards trigger Bob's Sphinx twice",
  ).toEqual([bob, bob]);
  game.resolve();
  bob.choose(true);
  expect(
    game.stack.map((item) => item.controller),
    "Bob's two cards trigger hers twice more",
  ).toEqual([alice, alice, bob]);
  game.resolve();
  alice.choose(false);
  game.resolve();
  alice.choose(false);
  game.resolve();
  bob.choose(false);
  expect(game.stack, "It ends when they decline").toHaveLength(0);
});

export const eachCard = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Consecrated Sphinx");

  bob.draw(2);
  expect(game.stack, "Bob's two cards trigger the Sphinx twice").toHaveLength(2);
  game.resolve();
  expect(game.question?.options, "Alice can only say yes or no, and can't ask for one card").toEqual([true, false]);
  alice.choose(true);
  expect(alice.cards("hand"), "Saying yes to the first draws two").toHaveLength(2);
  game.resolve();
  alice.choose(false);
  expect(alice.cards("hand"), "Saying no to the second draws none").toHaveLength(2);
});
