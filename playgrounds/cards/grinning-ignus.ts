import { expect, scenario } from "judgecall";

export const about = "Grinning Ignus";

export const priorityFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const ignus = alice.put("hand", "Grinning Ignus");

  alice.cast(ignus);
  game.resolve();
  expect([game.priority, game.stack.length], "The Ignus resolves, and Alice has priority with the stack empty").toEqual(
    [alice, 0],
  );
  alice.activate(ignus);
  expect([ignus.zone, alice.manaPool], "She uses its ability at once").toEqual(["hand", "{R}{C}{C}"]);
});
