import { expect, scenario } from "judgecall";

export const about = "Etali, Primal Storm";

export const staysExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const forest = alice.put("library", "Forest");
  const bears = bob.put("library", "Grizzly Bears");

  alice.attack(etali);
  game.resolveAll();
  game.chooseFreely();
  game.advanceTo("precombat main", bob);
  game.advanceTo("precombat main", alice);
  expect(
    [alice.canCast(bears), alice.canPlay(forest)],
    "Next turn, Alice can play neither the Bears nor the Forest",
  ).toEqual([false, false]);
  alice.attack(etali);
  game.resolveAll();
  expect(game.question, "Etali's next attack doesn't offer her the Bears").toBeUndefined();
  expect([forest.zone, bears.zone], "Both cards remain in exile").toEqual(["exile", "exile"]);
});

export const tooLateToAttack = scenario(({ game, alice, bob }) => {
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const goblin = alice.put("library", "Raging Goblin");

  alice.attack(etali);
  game.resolveAll();
  game.chooseFreely(true, goblin);
  game.resolveAll();
  expect([goblin.zone, goblin.has("haste")], "The Goblin arrives, with haste").toEqual(["battlefield", true]);
  expect(alice.canAttack(goblin), "It can't be declared as an attacker in this combat").toBe(false);
  game.advanceTo("end of combat");
  expect(bob.life, "Only Etali deals damage").toBe(14);
});

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const blaze = alice.put("library", "Blaze");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(blaze);
  expect(
    game.isLegal(() => alice.choose(3)),
    "Alice can't choose 3 for X",
  ).toBe(false);
  alice.choose(bob);
  game.resolveAll();
  expect([blaze.zone, bob.life], "Blaze resolves with X as 0, and deals no damage").toEqual(["graveyard", 20]);
});

export const noOverload = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const rift = alice.put("library", "Cyclonic Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(rift);
  expect(
    game.isLegal(() => alice.choose("overload")),
    "Alice can't overload Cyclonic Rift",
  ).toBe(false);
  alice.choose(bears);
  game.resolveAll();
  expect(bob.cards("battlefield"), "It returns only its one target").toEqual(["Hill Giant"]);
});

export const additionalCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const forest = alice.put("hand", "Forest");
  const burst = alice.put("library", "Burst Lightning");
  const voice = bob.put("library", "Tormenting Voice");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(burst);
  alice.choose(true);
  alice.choose(bob);
  alice.choose(true);
  expect([voice.zone, forest.zone], "Alice has to discard to cast Tormenting Voice").toEqual([
    "graveyard",
    "graveyard",
  ]);
  game.resolveAll();
  expect([burst.zone, bob.life], "The kicked Burst Lightning deals 4 damage").toEqual(["graveyard", 16]);
});

export const castAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const bears = alice.put("library", "Grizzly Bears");
  const shock = bob.put("library", "Shock");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(bears);
  game.chooseFreely();
  game.resolveAll();
  expect([bears.zone, game.step], "Alice casts a creature in combat, and it resolves before blocks").toEqual([
    "battlefield",
    "declare attackers",
  ]);
  game.advanceTo("postcombat main");
  expect([shock.zone, alice.canCast(shock)], "She can't cast the exiled Shock later in the turn").toEqual([
    "exile",
    false,
  ]);
});

export const targetsEarlierSpell = scenario(({ game, alice, bob }) => {
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  alice.put("library", "Twincast");
  bob.put("library", "Lightning Strike");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bob);
  alice.choose(true);
  game.chooseFreely();
  game.resolveAll();
  expect(bob.life, "Alice casts Lightning Strike first, then copies it with Twincast, for 6 damage").toBe(14);
});

export const auraCantWait = scenario(({ game, alice, bob }) => {
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  alice.put("battlefield", "Hill Giant");
  const bears = alice.put("library", "Grizzly Bears");
  bob.put("library", "Rancor");

  alice.attack(etali);
  game.resolveAll();
  alice.choose(bears);
  alice.choose(true);
  expect(bears.zone, "The Bears are still a spell while Alice casts Rancor").toBe("stack");
  expect(
    game.isLegal(() => alice.choose(bears)),
    "Rancor can't target them",
  ).toBe(false);
  alice.choose(etali);
});

export const ownerLeaves = scenario(
  ({ game, alice, bob, carol }) => {
    const etali = alice.put("battlefield", "Etali, Primal Storm");
    const bears = bob.put("library", "Grizzly Bears");

    alice.attack([etali, carol]);
    game.resolveAll();
    alice.choose(bears);
    game.resolveAll();
    expect(alice.cards("battlefield"), "Alice casts Bob's Bears").toContain("Grizzly Bears");
    bob.concede();
    expect(alice.cards("battlefield"), "When Bob leaves the game, his Bears go too").toEqual(["Etali, Primal Storm"]);
  },
  { players: 3 },
);

export const casterLeaves = scenario(({ game, alice, bob, carol }) => {
  const etali = alice.put("battlefield", "Etali, Primal Storm");
  const giant = bob.put("library", "Hill Giant");
  const bears = carol.put("library", "Grizzly Bears");

  alice.attack([etali, bob]);
  game.resolve();
  alice.choose(giant);
  alice.choose(bears);
  game.resolve();
  expect([bears.zone, giant.zone], "Carol's Bears have resolved, and Bob's Giant is still a spell").toEqual([
    "battlefield",
    "stack",
  ]);
  alice.concede();
  expect([bears.zone, giant.zone], "When Alice leaves the game, both are exiled").toEqual(["exile", "exile"]);
});
