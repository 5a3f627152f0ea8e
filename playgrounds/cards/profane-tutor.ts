import { expect, scenario } from "judgecall";

export const about = "Profane Tutor";

export const cantCast = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const tutor = alice.put("exile", "Profane Tutor", { counters: { time: 1 } });
  bob.put("battlefield", "Drannith Magistrate");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(
    [tutor.zone, tutor.counters("time")],
    "The Magistrate stops the cast, and the Tutor stays in exile with no counters",
  ).toEqual(["exile", 0]);
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "It is no longer suspended, so nothing triggers next turn").toHaveLength(0);
});

export const declinesTheTax = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const tutor = alice.put("exile", "Profane Tutor", { counters: { time: 1 } });
  const swamp = alice.put("battlefield", "Swamp");
  bob.put("battlefield", "Thalia, Guardian of Thraben");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(false);
  expect(
    [tutor.zone, tutor.counters("time"), swamp.tapped],
    "Alice leaves her Swamp untapped, and the Tutor stays in exile",
  ).toEqual(["exile", 0, false]);
});

export const notRevealed = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("exile", "Profane Tutor", { counters: { time: 1 } });
  const bears = alice.put("library", "Grizzly Bears");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  expect([bears.zone, alice.revealed, bob.canLookAt(bears)], "Alice takes the Bears, and Bob never sees them").toEqual([
    "hand",
    [],
    false,
  ]);
});
