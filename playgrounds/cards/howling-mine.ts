import { expect, scenario } from "judgecall";

export const about = "Howling Mine";

export const lastKnownStatus = scenario(({ game, alice, bob }) => {
  const first = alice.put("battlefield", "Howling Mine");

  game.advanceTo("draw", bob);
  first.destroy();
  game.resolve();
  expect(bob.cards("hand"), "The Mine was untapped when it was destroyed, so Bob draws his extra card").toHaveLength(2);

  const second = alice.put("battlefield", "Howling Mine");
  game.advanceTo("draw", alice);
  second.tap();
  second.destroy();
  game.resolve();
  expect(alice.cards("hand"), "Another is tapped and then destroyed in response, so Alice doesn't").toHaveLength(1);
});

export const checkedTwice = scenario(({ game, alice, bob }) => {
  const mine = alice.put("battlefield", "Howling Mine", { tapped: true });

  game.advanceTo("draw", bob);
  expect(game.stack, "The tapped Mine doesn't trigger in Bob's draw step").toHaveLength(0);
  game.advanceTo("draw", alice);
  expect(game.stack, "Untapped, it triggers in Alice's").toHaveLength(1);
  mine.tap();
  game.resolve();
  expect(alice.cards("hand"), "It is tapped in response, so she gets only her normal card").toHaveLength(1);
});

export const normalDrawFirst = scenario(({ game, alice, bob }) => {
  const mine = alice.put("battlefield", "Howling Mine");

  game.advanceTo("draw", bob);
  expect(
    [bob.cards("hand").length, game.stack[0]?.source],
    "Bob has his card for the turn while the Mine's ability is on the stack",
  ).toEqual([1, mine]);
  game.resolve();
  expect(bob.cards("hand"), "He draws the second as it resolves").toHaveLength(2);
});
