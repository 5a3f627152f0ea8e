import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Urza, Lord High Artificer";

export const constructCountsItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const urza = alice.put("hand", "Urza, Lord High Artificer");

  alice.cast(urza);
  game.resolveAll();
  const construct = alice.card("Construct");
  expect([construct.power, construct.toughness], "As Alice's only artifact, the Construct is 1/1").toEqual([1, 1]);
});

export const tapsAnyArtifact = scenario(({ alice }) => {
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const thopter = alice.put("battlefield", "Ornithopter", { summoningSick: true });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: urza });

  alice.activate(urza, { ability: 0 });
  alice.choose(thopter);
  expect([thopter.tapped, alice.manaPool], "Alice taps an Ornithopter that has just arrived for blue mana").toEqual([
    true,
    "{U}",
  ]);
  alice.activate(urza, { ability: 0 });
  expect(
    [splitter.tapped, urza.tapped, urza.power],
    "She taps Bonesplitter too, and Urza stays untapped with its +2/+0",
  ).toEqual([true, false, 3]);
});

export const staysInExile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const [shock] = alice.setLibrary(["Shock"]);

  alice.activate(urza, { ability: 1 });
  game.resolve();
  game.advanceTo("upkeep", bob);
  expect(shock.zone, "Alice doesn't cast the Shock, and it is still in exile next turn").toBe("exile");
});

export const sorceryTiming = scenario(({ game, alice, bob }) => {
  game.startAt("upkeep");
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const shock = alice.put("hand", "Shock");
  const [axe] = alice.setLibrary(["Lava Axe"]);

  alice.activate(urza, { ability: 1 });
  game.resolve();
  expectIllegal(
    () => alice.cast(axe, { targets: [bob] }),
    "307.1",
    "Alice can't cast the exiled Lava Axe in her upkeep",
  );
  alice.put("library", "Island");
  game.advanceTo("precombat main");
  alice.cast(shock, { targets: [bob] });
  expectIllegal(
    () => alice.cast(axe, { targets: [bob] }),
    "307.1",
    "Nor in her main phase while Shock is on the stack",
  );
  game.resolve();
  alice.cast(axe, { targets: [bob] });
  expect(axe.zone, "She can once the stack is empty").toBe("stack");
});

export const landTiming = scenario(({ game, alice }) => {
  game.startAt("beginning of combat");
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);

  alice.activate(urza, { ability: 1 });
  alice.activate(urza, { ability: 1 });
  game.resolveAll();
  expect(alice.canPlay(forest), "Alice can't play the exiled Forest in combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.play(forest);
  expect(forest.zone, "She plays it in her main phase").toBe("battlefield");
  expectIllegal(() => alice.play(island), "305.2b", "She has no land play left for the exiled Island");
});

export const otherCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const [rift, burst, masticore] = alice.setLibrary(["Cyclonic Rift", "Burst Lightning", "Lesser Masticore"]);
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(urza, { ability: 1 });
  alice.activate(urza, { ability: 1 });
  alice.activate(urza, { ability: 1 });
  game.resolveAll();
  expect(
    [alice.canCast(rift, { targets: [bears] }), alice.canCast(rift, { using: "overload" })],
    "Alice can cast the exiled Cyclonic Rift, but not with overload",
  ).toEqual([true, false]);
  alice.cast(burst, { targets: [bob], kicked: true });
  game.resolve();
  expect(bob.life, "She can kick the free Burst Lightning for 4 damage").toBe(16);
  expect(alice.canCast(masticore), "With no card to discard, she can't cast Lesser Masticore").toBe(false);
  const island = alice.put("hand", "Island");
  alice.cast(masticore);
  expect([masticore.zone, island.zone], "With a card in hand, she casts it and has to discard").toEqual([
    "stack",
    "graveyard",
  ]);
});
