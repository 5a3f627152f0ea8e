import { expect, scenario } from "judgecall";

export const about = "Assemble the Legion";

export const goneByResolution = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const legion = alice.put("battlefield", "Assemble the Legion", { counters: { muster: 2 } });

  game.advanceTo("upkeep", alice);
  legion.destroy();
  game.resolveAll();
  expect(alice.cards("battlefield"), "Destroyed in response with two counters, it makes two Soldiers").toEqual([
    "Soldier Token",
    "Soldier Token",
  ]);
});
