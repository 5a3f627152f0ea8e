import { expect, scenario } from "judgecall";

export const about = "Nessian Wilds Ravager";

export const entersWithTheCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const experiment = alice.put("battlefield", "Experiment One", { counters: { "+1/+1": 6 } });
  const ravager = alice.put("hand", "Nessian Wilds Ravager");

  alice.cast(ravager);
  game.resolve();
  bob.choose(true);
  expect(
    [ravager.power, game.stack[0]?.source],
    "It is a 12/12 from the moment it enters, so even the 7/7 Experiment One evolves",
  ).toEqual([12, experiment]);
});

export const decidedAsItEnters = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const ravager = alice.put("hand", "Nessian Wilds Ravager");
  const giant = bob.put("battlefield", "Hill Giant");
  carol.put("battlefield", "Grizzly Bears");
  const counterspell = bob.put("hand", "Counterspell");
  const murder = bob.put("hand", "Murder");

  alice.cast(ravager);
  expect(
    [game.question, game.stack[0]?.targets, bob.canCast(counterspell)],
    "While the spell can be countered, no opponent or target has been named",
  ).toEqual([undefined, [], true]);
  game.resolve();
  alice.choose(carol);
  expect(
    [game.question?.player, bob.canCast(counterspell), bob.canCast(murder)],
    "As it enters Alice picks Carol to decide, and Bob can no longer act",
  ).toEqual([carol, false, false]);
  carol.choose(false);
  alice.choose(giant);
  expect(
    [ravager.zone, game.stack[0]?.targets],
    "Carol declines, and the ability has triggered and picked its target before anyone has priority",
  ).toEqual(["battlefield", [giant]]);
});

export const whoPutsTheCounters = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Vorinclex, Monstrous Raider");
  const ravager = alice.put("hand", "Nessian Wilds Ravager");

  alice.cast(ravager);
  game.resolve();
  bob.choose(true);
  expect(ravager.counters("+1/+1"), "Alice's Vorinclex halves the six counters, because Bob puts them on").toBe(3);
});
