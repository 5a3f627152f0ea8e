import { expect, scenario } from "judgecall";

export const about = "Ulamog, the Ceaseless Hunger";

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Ceaseless Hunger");
  const angel = bob.put("battlefield", "Exalted Angel", { faceDown: true });
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(ulamog);
  game.resolve();
  expect(
    [angel.zone, giant.zone, ulamog.zone],
    "Both permanents are exiled while Ulamog is still on the stack",
  ).toEqual(["exile", "exile", "stack"]);
  expect([angel.faceDown, giant.faceDown], "Both are face up there, even the one that was a morph").toEqual([
    false,
    false,
  ]);
});

export const shortLibrary = scenario(({ game, alice, bob }) => {
  const ulamog = alice.put("battlefield", "Ulamog, the Ceaseless Hunger");
  const [shock] = bob.setLibrary(["Shock", "Island", "Island"]);

  alice.attack(ulamog);
  game.resolve();
  expect(
    [bob.cards("exile").length, alice.canLookAt(shock), bob.lost],
    "Bob's three cards are exiled where Alice can see them, and he is still in the game",
  ).toEqual([3, true, false]);
  bob.draw();
  expect(bob.lost, "He loses when he has to draw").toBe(true);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ulamog = alice.put("hand", "Ulamog, the Ceaseless Hunger");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(ulamog);
  bob.cast(counterspell, { targets: [ulamog] });
  game.resolveAll();
  expect([ulamog.zone, bears.zone, giant.zone], "Bob counters Ulamog at once, and still loses both creatures").toEqual([
    "graveyard",
    "exile",
    "exile",
  ]);
});
