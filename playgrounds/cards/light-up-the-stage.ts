import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Light Up the Stage";

export const onceOrNever = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("hand", "Light Up the Stage");
  const [shock, murder] = alice.setLibrary(["Shock", "Murder", "Island"]);

  alice.cast(stage);
  game.resolve();
  alice.cast(shock, { targets: [bob] });
  game.resolve();
  expect(
    [shock.zone, alice.canCast(shock)],
    "Shock leaves exile when it is cast, and Alice can't cast it again",
  ).toEqual(["graveyard", false]);
  game.advanceTo("upkeep", alice);
  game.advanceTo("upkeep", bob);
  expect(murder.zone, "The unused Murder is still in exile after her next turn").toBe("exile");
});

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stage = alice.put("hand", "Light Up the Stage");
  const island = alice.put("hand", "Island");
  const shock = alice.put("hand", "Shock");
  const [axe, forest] = alice.setLibrary(["Lava Axe", "Forest"]);

  alice.cast(stage);
  game.resolve();
  alice.cast(shock, { targets: [bob] });
  expectIllegal(
    () => alice.cast(axe, { targets: [bob] }),
    "307.1",
    "Alice can't cast the exiled Lava Axe with Shock on the stack",
  );
  game.advanceTo("beginning of combat");
  expect([alice.canCast(axe), alice.canPlay(forest)], "She can't play it or the exiled Forest in combat").toEqual([
    false,
    false,
  ]);
  game.advanceTo("postcombat main");
  expect([alice.canCast(axe), alice.canPlay(forest)], "She could play either in her main phase").toEqual([true, true]);
  alice.play(island);
  expectIllegal(() => alice.play(forest), "305.2b", "Once she has played another land, she can't play the Forest");
});

export const sameCost = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("hand", "Light Up the Stage");
  const second = alice.put("hand", "Light Up the Stage");

  giant.dealDamage(bob, 1);
  alice.cast(first, { using: "spectacle" });
  expect(first.manaSpent, "After Bob loses 1 life, it costs one mana").toBe(1);
  game.resolve();
  giant.dealDamage(bob, 5);
  giant.dealDamage(carol, 5);
  alice.cast(second, { using: "spectacle" });
  expect(second.manaSpent, "After he and Carol lose 5 more each, it still costs one").toBe(1);
});

export const opponentLeft = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const giant = alice.put("battlefield", "Hill Giant");
    const stage = alice.put("hand", "Light Up the Stage");

    expect(alice.canCast(stage, { using: "spectacle" }), "Before anyone loses life, Alice can't use spectacle").toBe(
      false,
    );
    giant.dealDamage(bob, 20);
    expect(
      [bob.lost, alice.canCast(stage, { using: "spectacle" })],
      "Bob loses all his life and leaves the game, and now she can",
    ).toEqual([true, true]);
  },
  { players: 3 },
);

export const turnGoesOn = scenario(
  ({ game, alice, bob }) => {
    game.startAt("precombat main", bob);
    game.supplyMana();
    alice.put("battlefield", "Vedalken Orrery");
    const giant = alice.put("battlefield", "Hill Giant");
    const stage = alice.put("hand", "Light Up the Stage");

    giant.dealDamage(bob, 20);
    alice.cast(stage, { using: "spectacle" });
    expect(
      [bob.lost, game.step, stage.manaSpent],
      "Bob's turn goes on without him, and Alice uses spectacle in it with Vedalken Orrery",
    ).toEqual([true, "precombat main", 1]);
  },
  { players: 3 },
);

export const lifeRegained = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const elves = alice.put("battlefield", "Llanowar Elves");
  const stage = alice.put("hand", "Light Up the Stage");

  elves.dealDamage(bob, 1);
  bob.put("battlefield", "Radiant Fountain", { asEffect: true });
  game.resolve();
  alice.cast(stage, { using: "spectacle" });
  expect([bob.life, stage.manaSpent], "Bob lost 1 and gained 2, and Alice still casts it for one mana").toEqual([
    21, 1,
  ]);
});

export const stillASorcery = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const stage = alice.put("hand", "Light Up the Stage");

  giant.dealDamage(bob, 3);
  expectIllegal(
    () => alice.cast(stage, { using: "spectacle" }),
    "307.1",
    "Bob has lost life in his turn, but Alice can't cast the sorcery then",
  );
  alice.put("battlefield", "Vedalken Orrery");
  alice.cast(stage, { using: "spectacle" });
  expect(stage.zone, "With Vedalken Orrery, she can").toBe("stack");
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("hand", "Light Up the Stage");
  const second = alice.put("hand", "Light Up the Stage");
  bob.put("battlefield", "Sphere of Resistance");

  giant.dealDamage(bob, 3);
  alice.cast(first, { using: "spectacle" });
  expect(
    [first.manaSpent, first.manaValue],
    "Sphere of Resistance raises the spectacle cost to two mana, and the mana value stays 3",
  ).toEqual([2, 3]);
  game.resolve();
  alice.put("battlefield", "Goblin Electromancer");
  alice.cast(second, { using: "spectacle" });
  expect(second.manaSpent, "Goblin Electromancer's discount comes after the tax, and brings it back to one").toBe(1);
});
