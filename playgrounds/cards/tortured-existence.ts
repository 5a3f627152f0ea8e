import { expect, scenario } from "judgecall";

export const about = "Tortured Existence";

export const notTheSameCard = scenario(({ game, alice }) => {
  game.supplyMana();
  const existence = alice.put("battlefield", "Tortured Existence");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");

  expect(
    alice.canActivate(existence, { targets: [bears] }),
    "The target is picked first, so it can't be the Bears that Alice will discard",
  ).toBe(false);
  alice.activate(existence, { targets: [giant] });
  game.resolve();
  expect([bears.zone, giant.zone], "She can swap them for the Giant that was already there").toEqual([
    "graveyard",
    "hand",
  ]);
});
