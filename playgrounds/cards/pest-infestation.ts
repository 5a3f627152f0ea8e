import { expect, scenario } from "judgecall";

export const about = "Pest Infestation";

export const allTargetsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const infestation = alice.put("hand", "Pest Infestation");

  alice.cast(infestation, { x: 2, targets: [ring] });
  ring.sacrifice();
  game.resolve();
  expect(alice.cards("battlefield"), "Her only target leaves in response, so Alice gets no Pests").toEqual([]);
});

export const twiceX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring");
  const infestation = alice.put("hand", "Pest Infestation");

  alice.cast(infestation, { x: 3, targets: [ring] });
  game.resolve();
  expect(
    [ring.zone, alice.cards("battlefield").length],
    "With X = 3, one artifact is destroyed and Alice gets six Pests",
  ).toEqual(["graveyard", 6]);
});
