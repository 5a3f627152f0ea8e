import { expect, scenario } from "judgecall";

export const about = "Chandra, Torch of Defiance";

export const aLand = scenario(({ game, alice, bob }) => {
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");
  const forest = alice.put("library", "Forest");

  alice.activate(chandra, { ability: 0 });
  game.resolve();
  game.chooseFreely(true);
  expect([forest.zone, alice.canPlay(forest), bob.life], "The Forest stays in exile, and Bob takes 2").toEqual([
    "exile",
    false,
    18,
  ]);
});

export const emblemFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance", { counters: { loyalty: 7 } });
  const bears = alice.put("hand", "Grizzly Bears");

  alice.activate(chandra, { ability: 3 });
  game.resolveAll();
  alice.cast(bears);
  game.chooseFreely(bob);
  game.resolve();
  expect([bob.life, bears.zone], "Bob takes 5 while the Bears are still on the stack").toEqual([15, "stack"]);
});

export const nowOrNever = scenario(({ game, alice }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");
  const [bears, , giant] = alice.setLibrary(["Grizzly Bears", "Wastes", "Hill Giant"]);

  alice.activate(chandra, { ability: 0 });
  game.resolve();
  alice.choose(true);
  expect(bears.zone, "Alice casts a creature in the middle of Chandra's ability").toBe("stack");

  game.advanceTo("precombat main", alice);
  alice.activate(chandra, { ability: 0 });
  game.resolve();
  alice.choose(false);
  expect([giant.zone, alice.canCast(giant)], "Next turn she passes on the Giant, and can't cast it afterwards").toEqual(
    ["exile", false],
  );
});

export const otherRestrictions = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");
  const mandate = alice.put("library", "Mandate of Peace");

  alice.activate(chandra, { ability: 0 });
  game.resolve();
  game.chooseFreely(true);
  expect([mandate.zone, bob.life], "Mandate of Peace is only for combat, so it can't be cast and Bob takes 2").toEqual([
    "exile",
    18,
  ]);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");

    alice.activate(chandra, { ability: 0 });
    game.resolve();
    game.chooseFreely();
    expect(carol.life, "Carol and Dave's team goes from 30 to 26").toBe(26);
  },
  { format: "two-headed giant" },
);

export const notAManaAbility = scenario(({ game, alice, bob }) => {
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");
  bob.addMana("{U}");

  alice.cast(alice.put("hand", "Ornithopter"));
  expect(alice.canActivate(chandra, { ability: 1 }), "Alice can't use it while a spell is on the stack").toBe(false);
  game.resolveAll();
  alice.activate(chandra, { ability: 1 });
  bob.cast(bob.put("hand", "Stifle"), { targets: game.stack });
  game.resolveAll();
  expect(
    [chandra.counters("loyalty"), alice.manaPool],
    "It uses the stack, and Stifle leaves her with no mana",
  ).toEqual([5, ""]);
  expect(alice.canActivate(chandra, { ability: 1 }), "She can't use it again this turn").toBe(false);

  game.advanceTo("upkeep", alice);
  expect(alice.canActivate(chandra, { ability: 1 }), "She can't use it in her upkeep").toBe(false);
  game.advanceTo("precombat main");
  alice.activate(chandra, { ability: 0 });
  game.resolve();
  game.chooseFreely();
  expect(alice.canActivate(chandra, { ability: 1 }), "Nor can she after another of Chandra's abilities").toBe(false);
});

export const colorlessEmblem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance", { counters: { loyalty: 7 } });
  const knight = bob.put("battlefield", "Silver Knight");

  alice.activate(chandra, { ability: 3 });
  game.resolveAll();
  expect(alice.emblems[0]?.colors, "The emblem has no color").toEqual([]);
  alice.cast(alice.put("hand", "Sol Ring"));
  alice.choose(knight);
  game.resolveAll();
  expect(knight.zone, "Its damage kills Silver Knight despite protection from red").toBe("graveyard");
});

export const payItsCosts = scenario(({ game, alice }) => {
  game.supplyMana();
  const chandra = alice.put("battlefield", "Chandra, Torch of Defiance");
  const [giant, , mulldrifter] = alice.setLibrary(["Hill Giant", "Wastes", "Mulldrifter"]);

  alice.activate(chandra, { ability: 0 });
  game.resolve();
  alice.choose(true);
  expect(giant.manaSpent, "Alice pays four mana for the Giant").toBe(4);

  game.advanceTo("precombat main", alice);
  alice.activate(chandra, { ability: 0 });
  game.resolve();
  alice.choose(true);
  alice.choose("evoke");
  expect(mulldrifter.manaSpent, "Next turn she evokes Mulldrifter for three").toBe(3);
});
