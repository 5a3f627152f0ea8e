import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Nashi, Moon Sage's Scion";

export const revealedUntilItResolves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const nashi = alice.put("hand", "Nashi, Moon Sage's Scion");

  alice.attack(bears);
  game.advanceTo("declare blockers");
  alice.activate(nashi);
  expect(
    [bears.zone, nashi.zone, bob.canLookAt(nashi)],
    "The Bears are returned at once, while Nashi stays revealed in Alice's hand",
  ).toEqual(["hand", "hand", true]);
  bob.cast(bob.put("hand", "Funeral Charm"), { modes: [0], targets: [alice] });
  game.resolveAll();
  alice.choose(nashi);
  expect(nashi.zone, "She discards Nashi in response, so he never enters").toBe("graveyard");
});

export const afterFirstStrike = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "White Knight");
  alice.put("battlefield", "Knighthood");
  const nashi = alice.put("hand", "Nashi, Moon Sage's Scion");

  alice.attack(knight);
  game.advanceTo("first-strike damage");
  alice.activate(nashi);
  game.resolve();
  expect(
    [bob.life, nashi.has("first strike")],
    "The Knight has dealt its 2 when Nashi, who has first strike too, takes its place",
  ).toEqual([18, true]);
  game.advanceTo("combat damage");
  expect(bob.life, "Nashi deals 3 in the regular damage step").toBe(15);
});

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nashi = alice.put("battlefield", "Nashi, Moon Sage's Scion");
  const blaze = bob.put("library", "Blaze");

  alice.attack(nashi);
  game.advanceTo("postcombat main");
  expect(alice.canCast(blaze, { x: 3, targets: [bob] }), "Alice can't cast Bob's Blaze with X as 3").toBe(false);
  alice.cast(blaze, { targets: [bob] });
  expect([blaze.manaValue, alice.life], "She casts it with X as 0, for 1 life").toEqual([1, 19]);
});

export const samePlayerOrPlaneswalker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const nashi = alice.put("hand", "Nashi, Moon Sage's Scion");
  const geist = alice.put("battlefield", "Geist of Saint Traft");
  const jace = bob.put("battlefield", "Jace Beleren", { counters: { loyalty: 5 } });

  alice.attack([bears, jace], [geist, bob]);
  game.resolve();
  expect(game.question?.options, "Alice chooses what Geist's Angel attacks").toEqual([bob, jace]);
  alice.choose(bob);
  game.advanceTo("declare blockers");
  alice.activate(nashi);
  alice.choose(bears);
  game.resolve();
  expect(game.question, "She gets no such choice for Nashi").toBeUndefined();
  game.advanceTo("end of combat");
  expect(jace.counters("loyalty"), "He replaces the Bears, and so hits Jace for 3").toBe(2);
});

export const onlyWithLife = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nashi = alice.put("battlefield", "Nashi, Moon Sage's Scion");
  const rift = alice.put("library", "Cyclonic Rift");
  const giant = bob.put("battlefield", "Hill Giant", { tapped: true });

  alice.attack(nashi);
  game.advanceTo("postcombat main");
  expect(alice.canCast(rift, { using: "overload" }), "Alice can't overload the exiled Rift").toBe(false);
  alice.cast(rift, { targets: [giant] });
  expect([game.question, rift.manaSpent, alice.life], "She isn't offered its mana cost, and pays 2 life").toEqual([
    undefined,
    0,
    18,
  ]);
});

export const kickerAllowed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nashi = alice.put("battlefield", "Nashi, Moon Sage's Scion");
  const burst = alice.put("library", "Burst Lightning");

  alice.attack(nashi);
  game.advanceTo("postcombat main");
  alice.cast(burst, { kicked: true, targets: [bob] });
  expect([burst.manaSpent, alice.life], "Alice pays 1 life, and four mana for the kicker").toEqual([4, 19]);
});

export const requiredCost = scenario(({ game, alice }) => {
  const nashi = alice.put("battlefield", "Nashi, Moon Sage's Scion");
  const rites = alice.put("library", "Village Rites");

  alice.attack(nashi);
  game.advanceTo("postcombat main");
  alice.cast(rites);
  expect([nashi.zone, alice.life], "Village Rites costs Alice 1 life and her only creature").toEqual(["graveyard", 19]);
});

export const normalTiming = scenario(({ game, alice, bob }) => {
  const nashi = alice.put("battlefield", "Nashi, Moon Sage's Scion");
  const forest = alice.put("library", "Forest");
  const bears = bob.put("library", "Grizzly Bears");

  alice.play(alice.put("hand", "Island"));
  alice.attack(nashi);
  game.advanceTo("end of combat");
  expectIllegal(() => alice.cast(bears), "302.1", "Alice can't cast the exiled Bears during combat");
  game.advanceTo("postcombat main");
  expect(alice.canCast(bears), "She can in her main phase").toBe(true);
  expectIllegal(() => alice.play(forest), "305.2b", "She can't play the Forest, having played a land already");
});
