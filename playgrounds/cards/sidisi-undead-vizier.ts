import { expect, scenario } from "judgecall";

export const about = "Sidisi, Undead Vizier";

export const onlyOne = scenario(({ game, alice }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Sidisi, Undead Vizier", { asEffect: true });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([bears, giant])),
    "Alice can't sacrifice both the Bears and the Giant",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, giant.zone, game.stack.length], "She exploits just the Bears, for one search").toEqual([
    "graveyard",
    "battlefield",
    1,
  ]);
});
