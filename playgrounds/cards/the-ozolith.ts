import { expect, expectIllegal, scenario } from "judgecall";

export const about = "The Ozolith";

export const countersOnAnArtifact = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ozolith = alice.put("battlefield", "The Ozolith");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2, flying: 1, hexproof: 1 } });
  const ensoul = alice.put("hand", "Ensoul Artifact");
  const disenchant = bob.put("hand", "Disenchant");

  bears.destroy();
  game.resolve();
  expect([ozolith.counters("+1/+1"), ozolith.power], "The Ozolith has two +1/+1 counters, but no power").toEqual([
    2,
    undefined,
  ]);
  expect(ozolith.has("flying"), "The flying counter gives it flying").toBe(true);
  expectIllegal(
    () => bob.cast(disenchant, { targets: [ozolith] }),
    "702.11b",
    "The hexproof counter stops Bob's Disenchant",
  );
  alice.cast(ensoul, { targets: [ozolith] });
  game.resolve();
  expect(ozolith.power, "Once it is a 5/5 creature, the counters make it 7/7").toBe(7);
});

export const allOrNothing = scenario(({ game, alice }) => {
  const ozolith = alice.put("battlefield", "The Ozolith", { counters: { "+1/+1": 2, flying: 1 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("beginning of combat");
  expect([game.stack.length, game.question], "The ability goes on the stack with nothing decided").toEqual([
    1,
    undefined,
  ]);
  game.resolve();
  expect(game.question?.options, "As it resolves, Alice's only choice is yes or no").toEqual([true, false]);
  alice.choose(true);
  expect(
    [bears.counters("+1/+1"), bears.counters("flying"), ozolith.counters("+1/+1")],
    "She says yes, and every counter moves to the Bears",
  ).toEqual([2, 1, 0]);
});

export const ozolithLeaves = scenario(({ game, alice }) => {
  const ozolith = alice.put("battlefield", "The Ozolith", { counters: { "+1/+1": 2 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("beginning of combat");
  expect(game.stack[0]?.targets, "The ability targets the Bears").toEqual([bears]);
  ozolith.destroy();
  game.resolve();
  game.chooseFreely(true);
  expect(bears.counters("+1/+1"), "With The Ozolith destroyed in response, they get no counters").toBe(0);
});

export const targetLeaves = scenario(({ game, alice }) => {
  const ozolith = alice.put("battlefield", "The Ozolith", { counters: { "+1/+1": 2 } });
  const bears = alice.put("battlefield", "Grizzly Bears");

  game.advanceTo("beginning of combat");
  expect(game.stack[0]?.targets, "The Bears are the target at the beginning of combat").toEqual([bears]);
  bears.destroy();
  game.resolve();
  expect(
    [game.question, ozolith.counters("+1/+1")],
    "They die in response, so the ability does nothing and both counters stay",
  ).toEqual([undefined, 2]);
});

export const countersAreNotMoved = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  const first = alice.put("battlefield", "The Ozolith");
  const second = alice.put("battlefield", "The Ozolith");
  const walker = alice.put("battlefield", "Hangarback Walker", { counters: { "+1/+1": 2, flying: 1 } });

  walker.destroy();
  alice.choose([first, second, walker]);
  game.resolve();
  game.resolve();
  expect(
    [first.counters("+1/+1"), first.counters("flying")],
    "One Ozolith gets two +1/+1 counters and a flying counter",
  ).toEqual([2, 1]);
  expect([second.counters("+1/+1"), second.counters("flying")], "So does the other").toEqual([2, 1]);
  game.resolve();
  expect(
    alice.cards("battlefield").filter((name) => name.includes("Thopter")),
    "The Walker's own ability resolves last, and still makes two Thopters",
  ).toHaveLength(2);
});
