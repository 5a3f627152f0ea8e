import { expect, scenario } from "judgecall";

export const about = "Sunbird's Invocation";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const invocation = alice.put("hand", "Sunbird's Invocation");
  const thopter = alice.put("hand", "Ornithopter");
  alice.put("library", "Memnite");

  alice.cast(invocation);
  expect(game.stack, "Casting the Invocation triggers nothing").toHaveLength(1);
  game.resolveAll();
  alice.cast(thopter);
  expect(game.stack, "Ornithopter triggers it").toHaveLength(2);
  game.resolve();
  expect([alice.revealed, alice.library[0], game.question], "At mana value 0, nothing is revealed or moved").toEqual([
    [],
    "Memnite",
    undefined,
  ]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Sunbird's Invocation");
  const giant = alice.put("hand", "Hill Giant");
  const quake = alice.put("library", "Earthquake");

  alice.cast(giant);
  game.resolve();
  alice.choose(quake);
  expect(
    [game.question, quake.zone, quake.manaValue],
    "Alice casts Earthquake with no choice of X, at mana value 1",
  ).toEqual([undefined, "stack", 1]);
});

export const noAlternativeCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sunbird's Invocation");
  const giant = alice.put("hand", "Hill Giant");
  const trickery = alice.put("library", "Electrickery");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(giant);
  game.resolve();
  alice.choose(trickery);
  expect(
    [game.question, game.stack[0]?.targets],
    "Alice isn't offered overload, and Electrickery targets the Bears",
  ).toEqual([undefined, [bears]]);
});

export const additionalCosts = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Sunbird's Invocation");
  const bears = alice.put("hand", "Grizzly Bears");
  const visionary = alice.put("hand", "Elvish Visionary");
  const ring = alice.put("battlefield", "Sol Ring");
  const [plunder, , titan] = alice.setLibrary(["Costly Plunder", "Wastes", "Kavu Titan", "Wastes", "Wastes", "Wastes"]);

  alice.cast(bears);
  game.resolve();
  alice.choose(plunder);
  expect([plunder.zone, ring.zone], "Costly Plunder still costs Alice her Sol Ring").toEqual(["stack", "graveyard"]);
  game.resolveAll();

  titan.moveTo("library");
  alice.cast(visionary);
  game.resolve();
  alice.choose(titan);
  alice.choose(true);
  expect([titan.timesPaid("kicker"), titan.manaSpent], "She pays just the three mana to kick the Titan").toEqual([
    1, 3,
  ]);
});

export const nowOrNever = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Sunbird's Invocation");
  const inspiration = alice.put("hand", "Inspiration");
  const second = alice.put("hand", "Inspiration");
  const fog = alice.put("library", "Fog");
  const divination = alice.put("library", "Divination");

  alice.cast(inspiration, { targets: [bob] });
  game.resolve();
  alice.choose(divination);
  expect(divination.zone, "Alice casts the sorcery at once, on Bob's turn").toBe("stack");
  game.resolveAll();
  expect(
    [alice.revealed.includes("Fog"), alice.canCast(fog)],
    "She can't come back later for Fog, an instant that she passed over",
  ).toEqual([true, false]);

  const favor = alice.put("library", "Angelic Favor");
  alice.cast(second, { targets: [bob] });
  game.resolve();
  game.chooseFreely(favor);
  expect(
    [alice.revealed.includes("Angelic Favor"), favor.zone],
    "She reveals Angelic Favor next, but outside combat she can't cast it",
  ).toEqual([true, "library"]);
});

export const resolvesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sunbird's Invocation");
  const giant = alice.put("hand", "Hill Giant");
  const angel = alice.put("hand", "Serra Angel");
  const bears = alice.put("library", "Grizzly Bears");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(giant);
  game.resolve();
  alice.choose(bears);
  game.resolve();
  expect([bears.zone, giant.zone], "The Bears resolve while the Giant waits").toEqual(["battlefield", "stack"]);
  game.resolveAll();

  const lions = alice.put("library", "Savannah Lions");
  alice.cast(angel);
  bob.cast(counterspell, { targets: [angel] });
  game.resolveAll();
  alice.choose(lions);
  expect([angel.zone, lions.zone], "The Angel is countered first, and Alice still gets the Lions").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const splitCards = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sunbird's Invocation");
  const bears = alice.put("hand", "Grizzly Bears");
  const split = alice.put("library", "Assault // Battery");
  expect(split.manaValue, "In the library, Assault // Battery has mana value 5").toBe(5);

  alice.cast(bears);
  game.resolve();
  alice.choose(split);
  game.chooseFreely(bob);
  expect([split.name, split.manaValue], "Off a two-mana spell, Alice can still cast Assault, at mana value 1").toEqual([
    "Assault",
    1,
  ]);
});
