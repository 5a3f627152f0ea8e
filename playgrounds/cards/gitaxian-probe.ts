import { expect, scenario } from "judgecall";

export const about = "Gitaxian Probe";

export const emptyHand = scenario(({ game, alice, bob }) => {
  const probe = alice.put("hand", "Gitaxian Probe");

  alice.cast(probe, { targets: [bob] });
  game.resolve();
  expect(
    [bob.cards("hand").length, alice.cards("hand").length],
    "Bob has no cards to show, and Alice still draws one",
  ).toEqual([0, 1]);
});
