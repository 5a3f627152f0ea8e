import { expect, scenario } from "judgecall";

export const about = "Deadeye Navigator";

export const pairedAgain = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const navigator = alice.put("battlefield", "Deadeye Navigator", { asEffect: true });
  game.resolve();
  alice.choose(true);

  alice.activate(bears);
  game.resolve();
  expect(
    [bears.zone, game.isLegal(() => alice.activate(navigator))],
    "The Bears come back unpaired, so the Navigator has lost the ability",
  ).toEqual(["battlefield", false]);
  game.resolve();
  alice.choose(true);
  expect(
    [alice.canActivate(navigator), alice.canActivate(bears)],
    "Soulbond pairs them again, and both have it back",
  ).toEqual([true, true]);
});

export const inResponse = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const navigator = alice.put("battlefield", "Deadeye Navigator", { asEffect: true });
  game.resolve();
  alice.choose(true);
  navigator.tapped = true;

  alice.activate(bears);
  alice.activate(navigator);
  game.resolve();
  expect(
    game.isLegal(() => alice.activate(bears)),
    "Once the Navigator has been exiled, the Bears no longer have the ability",
  ).toBe(false);
  game.resolve();
  alice.choose(false);
  game.resolve();
  expect(
    [navigator.tapped, bears.tapped],
    "Theirs was activated already, so both are flickered and return untapped",
  ).toEqual([false, false]);
});
