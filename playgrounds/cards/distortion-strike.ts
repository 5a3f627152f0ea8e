import { expect, scenario } from "judgecall";

export const about = "Distortion Strike";

export const castInTheUpkeep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strike = alice.put("hand", "Distortion Strike");
  const cache = alice.put("hand", "Survival Cache");

  alice.cast(strike, { targets: [bears] });
  game.resolve();
  alice.cast(cache);
  game.resolve();
  bob.put("battlefield", "Rule of Law");
  game.advanceTo("upkeep", alice);
  expect(
    game.isLegal(() => alice.choose([cache, strike])),
    "Both rebounds trigger, and Alice may order them either way",
  ).toBe(true);
  alice.choose([strike, cache]);
  game.resolve();
  alice.choose(true);
  expect([game.step, strike.zone], "She casts the sorcery in her upkeep, as its trigger resolves").toEqual([
    "upkeep",
    "stack",
  ]);
  game.resolveAll();
  expect([game.question, cache.zone], "Rule of Law then stops her from casting the second").toEqual([
    undefined,
    "exile",
  ]);
});

export const rivalReplacement = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const leyline = bob.put("battlefield", "Leyline of the Void");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Distortion Strike");
  const second = alice.put("hand", "Distortion Strike");

  alice.cast(first, { targets: [bears] });
  game.resolve();
  alice.choose(leyline);
  alice.cast(second, { targets: [bears] });
  game.resolve();
  alice.choose(second);
  game.advanceTo("upkeep", alice);
  expect(
    [first.zone, game.stack.map((item) => item.source)],
    "Alice lets the Leyline exile one Strike and rebound the other, so only that one triggers",
  ).toEqual(["exile", [second]]);
});

export const oneChance = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Distortion Strike");
  const second = alice.put("hand", "Distortion Strike");

  alice.cast(first, { targets: [bears] });
  game.resolve();
  alice.cast(second, { targets: [bears] });
  game.advanceTo("upkeep", alice);
  game.chooseFreely();
  bob.cast(bob.put("hand", "Stifle"), { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  alice.choose(false);
  game.advanceTo("upkeep", alice);
  expect(
    [first.zone, second.zone, game.stack],
    "Bob counters one rebound and Alice declines the other, and neither returns next turn",
  ).toEqual(["exile", "exile", []]);
});

export const cannotBeCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strike = alice.put("hand", "Distortion Strike");

  alice.cast(strike, { targets: [bears] });
  game.resolve();
  bears.destroy();
  game.advanceTo("precombat main", alice);
  alice.put("battlefield", "Hill Giant");
  expect([strike.zone, alice.canCast(strike)], "The Strike had no target in the upkeep, and stays in exile").toEqual([
    "exile",
    false,
  ]);
});

export const secondTimeToTheGraveyard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strikes = [1, 2, 3].map(() => alice.put("hand", "Distortion Strike"));

  for (const strike of strikes) {
    alice.cast(strike, { targets: [bears] });
    game.resolve();
  }
  game.advanceTo("upkeep", alice);
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect(alice.cards("graveyard"), "One rebounds and resolves, and goes to the graveyard").toHaveLength(1);
  game.resolve();
  alice.choose(true);
  bob.cast(bob.put("hand", "Counterspell"));
  game.resolve();
  expect(alice.cards("graveyard"), "So does one that is countered").toHaveLength(2);
  game.resolve();
  alice.choose(true);
  bears.moveTo("hand");
  game.resolve();
  expect([alice.cards("graveyard").length, alice.cards("exile")], "So does one whose target is gone").toEqual([3, []]);
});

export const neverInTheGraveyard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ascension = bob.put("battlefield", "Bloodchief Ascension", { counters: { quest: 3 } });
  const bears = alice.put("battlefield", "Grizzly Bears");
  const strike = alice.put("hand", "Distortion Strike");

  alice.cast(strike, { targets: [bears] });
  game.resolve();
  expect([strike.zone, game.stack], "The Strike is exiled without triggering Bloodchief Ascension").toEqual([
    "exile",
    [],
  ]);
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  game.resolve();
  expect(game.stack[0]?.source, "An ordinary spell does trigger it").toBe(ascension);
});
