import { expect, scenario } from "judgecall";

export const about = "Malcolm, Alluring Scoundrel";

export const goneWithFour = scenario(({ game, alice }) => {
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 4 } });
  const angel = alice.put("library", "Serra Angel");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  malcolm.destroy();
  game.resolve();
  alice.choose(true);
  expect(angel.zone, "He died with four counters, so Alice draws, discards and casts the Angel").toBe("stack");
});

export const goneWithThree = scenario(({ game, alice }) => {
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const angel = alice.put("library", "Serra Angel");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  malcolm.destroy();
  game.resolve();
  expect([angel.zone, game.question], "He died with three, so Alice only draws and discards").toEqual([
    "graveyard",
    undefined,
  ]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const quake = alice.put("library", "Earthquake");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(true);
  expect(
    [game.question, quake.zone, quake.manaValue],
    "Alice casts Earthquake with no choice of X, at mana value 1",
  ).toEqual([undefined, "stack", 1]);
});

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const rift = alice.put("library", "Cyclonic Rift");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(true);
  expect(
    [game.question, rift.timesPaid("overload"), game.stack[0]?.targets],
    "Alice isn't offered overload, and the Rift targets the Bears",
  ).toEqual([undefined, 0, [bears]]);
});

export const mayKick = scenario(({ game, alice }) => {
  game.supplyMana();
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const kavu = alice.put("library", "Kavu Titan");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(true);
  alice.choose(true);
  expect([kavu.timesPaid("kicker"), kavu.manaSpent], "Alice pays just the three mana to kick the Titan").toEqual([
    1, 3,
  ]);
});

export const mustSacrifice = scenario(({ game, alice }) => {
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const rites = alice.put("library", "Village Rites");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  alice.choose(true);
  expect([rites.zone, malcolm.zone], "Village Rites still costs Alice her only creature").toEqual([
    "stack",
    "graveyard",
  ]);
});

export const nowOrNever = scenario(({ game, alice }) => {
  game.supplyMana();
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const divination = alice.put("library", "Divination");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(true)),
    "Alice could cast the sorcery now, in combat",
  ).toBe(true);
  alice.choose(false);
  game.advanceTo("postcombat main");
  expect(alice.canCast(divination), "Having declined, she can't cast it later").toBe(false);
});

export const noLands = scenario(({ game, alice }) => {
  const malcolm = alice.put("battlefield", "Malcolm, Alluring Scoundrel", { counters: { chorus: 3 } });
  const forest = alice.put("library", "Forest");

  alice.attack(malcolm);
  game.advanceTo("combat damage");
  game.resolve();
  expect(
    [malcolm.counters("chorus"), forest.zone, game.question],
    "At four counters Alice discards a Forest, and is offered nothing",
  ).toEqual([4, "graveyard", undefined]);
});
