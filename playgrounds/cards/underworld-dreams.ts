import { expect, scenario } from "judgecall";

export const about = "Underworld Dreams";

export const eachCardTriggers = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Underworld Dreams");

  bob.draw(3);
  expect(game.stack, "Bob's three cards trigger it three times").toHaveLength(3);
  game.resolveAll();
  expect(bob.life, "He is dealt 3 in all").toBe(17);
});

export const everyOpponent = scenario(({ game, alice, bob, carol }) => {
  alice.put("battlefield", "Underworld Dreams");

  bob.draw();
  carol.draw();
  game.resolveAll();
  expect([bob.life, carol.life], "Bob and Carol are each dealt 1 for their draws").toEqual([19, 19]);
});
