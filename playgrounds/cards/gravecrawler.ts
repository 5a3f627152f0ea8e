import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Gravecrawler";

export const usualTiming = scenario(({ game, alice }) => {
  game.startAt("upkeep");
  game.supplyMana();
  alice.put("battlefield", "Walking Corpse");
  const crawler = alice.put("graveyard", "Gravecrawler");

  expectIllegal(() => alice.cast(crawler), "302.1", "Alice has a Zombie, but can't cast Gravecrawler in her upkeep");
  game.advanceTo("precombat main");
  alice.cast(crawler);
  expect(crawler.zone, "She can in her main phase").toBe("stack");
});

export const zombieLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const corpse = alice.put("battlefield", "Walking Corpse");
  const crawler = alice.put("graveyard", "Gravecrawler");
  const shock = bob.put("hand", "Shock");

  alice.cast(crawler);
  bob.cast(shock, { targets: [corpse] });
  game.resolveAll();
  expect([corpse.zone, crawler.zone], "Alice's only Zombie dies in response, and Gravecrawler still resolves").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
