import { expect, scenario } from "judgecall";

export const about = "Simic Ascendancy";

export const entersWithCounters = scenario(({ game, alice }) => {
  const ascendancy = alice.put("battlefield", "Simic Ascendancy");

  alice.put("battlefield", "Spike Feeder", { asEffect: true });
  game.resolveAll();
  expect(ascendancy.counters("growth"), "The Feeder's two counters give two growth counters").toBe(2);
});

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const ascendancy = alice.put("battlefield", "Simic Ascendancy", { counters: { growth: 19 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("upkeep", alice);
  alice.activate(ascendancy, { targets: [bears] });
  game.resolveAll();
  expect(
    [ascendancy.counters("growth"), game.over],
    "Alice reaches twenty at her first chance, in her upkeep, and doesn't win",
  ).toEqual([20, false]);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(game.winner, "She wins in her next upkeep").toBe(alice);
});

export const destroyedInResponse = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ascendancy = alice.put("battlefield", "Simic Ascendancy", { counters: { growth: 20 } });

  game.advanceTo("upkeep", alice);
  ascendancy.destroy();
  game.resolveAll();
  expect(game.winner, "It left with twenty counters, so Alice wins").toBe(alice);
});

export const countersRemoved = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const ascendancy = alice.put("battlefield", "Simic Ascendancy", { counters: { growth: 20 } });

  game.advanceTo("upkeep", alice);
  expect(game.stack, "At twenty counters, it triggers").toHaveLength(1);
  ascendancy.removeCounters("growth", 1, { asEffect: true });
  game.resolveAll();
  expect(game.over, "At nineteen on resolution, Alice doesn't win").toBe(false);
});
