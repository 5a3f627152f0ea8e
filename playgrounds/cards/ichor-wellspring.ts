import { expect, scenario } from "judgecall";

export const about = "Ichor Wellspring";

export const bothTriggers = scenario(({ game, alice }) => {
  const wellspring = alice.put("battlefield", "Ichor Wellspring", { asEffect: true });

  wellspring.sacrifice();
  expect(game.stack, "Sacrificed in response to its own trigger, it triggers a second time").toHaveLength(2);
  game.resolveAll();
  expect(alice.cards("hand"), "Alice draws two cards").toHaveLength(2);
});
