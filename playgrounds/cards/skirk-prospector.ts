import { expect, scenario } from "judgecall";

export const about = "Skirk Prospector";

export const sacrificeItLast = scenario(({ alice }) => {
  const prospector = alice.put("battlefield", "Skirk Prospector");
  const piker = alice.put("battlefield", "Goblin Piker");
  const raging = alice.put("battlefield", "Raging Goblin");

  alice.activate(prospector);
  alice.choose(piker);
  alice.activate(prospector);
  alice.choose(prospector);
  expect(alice.manaPool, "Alice sacrifices the Piker and then the Prospector, for two mana").toBe("{R}{R}");
  expect([raging.zone, alice.canActivate(prospector)], "Now she can't sacrifice her last Goblin").toEqual([
    "battlefield",
    false,
  ]);
});
