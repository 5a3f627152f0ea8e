import { expect, scenario } from "judgecall";

export const about = "Scavenging Ooze";

export const sameCardTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ooze = alice.put("battlefield", "Scavenging Ooze");
  const bears = bob.put("graveyard", "Grizzly Bears");

  alice.activate(ooze, { targets: [bears] });
  alice.activate(ooze, { targets: [bears] });
  game.resolve();
  expect([ooze.counters("+1/+1"), alice.life], "The first to resolve gives a counter and a life").toEqual([1, 21]);
  game.resolve();
  expect([ooze.counters("+1/+1"), alice.life], "The other has lost its target, and gives neither").toEqual([1, 21]);
});
