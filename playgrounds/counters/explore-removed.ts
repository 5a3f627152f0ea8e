import { expect, scenario } from "judgecall";

export const about = "Merfolk Branchwalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const walker = alice.put("battlefield", "Wildgrowth Walker");
  const merfolk = alice.put("hand", "Merfolk Branchwalker");
  const top = alice.put("library", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.cast(merfolk);
  game.resolve();
  bob.cast(shock, { targets: [merfolk] });
  game.resolveAll();
  alice.choose(true);
  game.resolveAll();
  expect(
    [merfolk.zone, merfolk.counters("+1/+1"), top.zone],
    "The dead Merfolk gets no counter, but Alice may still bin the revealed card",
  ).toEqual(["graveyard", 0, "graveyard"]);
  expect([alice.life, walker.counters("+1/+1")], "Wildgrowth Walker sees it explore").toEqual([23, 1]);
});
