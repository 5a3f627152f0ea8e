import { expect, scenario } from "judgecall";

export const about = "Life from the Loam";

export const anyDraw = scenario(({ game, alice }) => {
  game.supplyMana();
  const loam = alice.put("graveyard", "Life from the Loam");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true, loam);
  expect(
    [alice.cards("hand"), alice.cards("graveyard").length],
    "In her main phase, Alice dredges in place of the Visionary's draw",
  ).toEqual([["Life from the Loam"], 3]);
});

export const notADraw = scenario(({ game, alice }) => {
  game.supplyMana();
  const loam = alice.put("graveyard", "Life from the Loam");
  const forest = alice.put("library", "Forest");

  alice.cast(alice.put("hand", "Sleight of Hand"));
  game.resolveAll();
  alice.choose(forest);
  expect([forest.zone, game.question], "Sleight of Hand gives Alice a card with no chance to dredge").toEqual([
    "hand",
    undefined,
  ]);
  alice.draw();
  game.chooseFreely(true, loam);
  expect(loam.zone, "A real draw lets her dredge").toBe("hand");
});

export const oneAtATime = scenario(({ game, alice }) => {
  game.supplyMana();
  const loam = alice.put("graveyard", "Life from the Loam");
  const imp = alice.put("library", "Stinkweed Imp");

  alice.cast(alice.put("hand", "Divination"));
  game.resolveAll();
  game.chooseFreely(true, loam, imp);
  expect(
    alice.cards("hand"),
    "The Loam replaces the first draw, and the Imp that it milled replaces the second",
  ).toEqual(["Life from the Loam", "Stinkweed Imp"]);
});

export const noResponses = scenario(({ game, alice, bob }) => {
  const loam = alice.put("graveyard", "Life from the Loam");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  alice.draw();
  expect(bob.canActivate(crypt, { targets: [alice] }), "Bob can't use his Crypt while Alice decides").toBe(false);
  alice.choose(true);
  expect(
    [loam.zone, alice.cards("graveyard").length, game.stack.length],
    "Before anyone can act, she has the Loam and has milled three",
  ).toEqual(["hand", 3, 0]);
});

export const oneDredgePerDraw = scenario(({ game, alice }) => {
  const loam = alice.put("graveyard", "Life from the Loam");
  const imp = alice.put("graveyard", "Stinkweed Imp");

  alice.draw();
  game.chooseFreely(loam, true);
  expect([loam.zone, imp.zone], "Alice dredges the Loam, and can't also dredge the Imp").toEqual(["hand", "graveyard"]);
});

export const tooFewCards = scenario(({ game, alice }) => {
  const loam = alice.put("graveyard", "Life from the Loam");
  alice.setLibrary(["Forest", "Island"]);

  alice.draw();
  expect([game.question, alice.cards("hand")], "With two cards in her library, Alice just draws").toEqual([
    undefined,
    ["Forest"],
  ]);
  alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.draw();
  alice.choose(true);
  expect(loam.zone, "With three, she can dredge").toBe("hand");
});
