import { expect, scenario } from "judgecall";

export const about = "Abundance";

export const nothingFound = scenario(({ alice }) => {
  alice.put("battlefield", "Abundance");
  const [forest, island, swamp] = alice.setLibrary(["Forest", "Island", "Swamp"]);

  alice.draw();
  alice.choose(true);
  alice.choose("nonland");
  alice.choose([swamp, forest, island]);
  expect(
    [alice.cards("hand"), alice.library],
    "Alice finds no nonland card, and puts her three lands back in the order she likes",
  ).toEqual([[], ["Swamp", "Forest", "Island"]]);
});

export const oneDrawAtATime = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Abundance");
  bob.put("battlefield", "Underworld Dreams");
  alice.setLibrary(["Forest", "Shock", "Island", "Swamp"]);

  alice.draw(2);
  alice.choose(true);
  alice.choose("nonland");
  expect(
    [alice.cards("hand"), alice.library],
    "Alice has Shock, and the Forest is on the bottom, before she decides about her second draw",
  ).toEqual([["Shock"], ["Island", "Swamp", "Forest"]]);
  alice.choose(false);
  game.resolveAll();
  expect(
    [alice.cards("hand"), alice.life],
    "She draws the second card as usual, and Underworld Dreams hurts her only for that one",
  ).toEqual([["Shock", "Island"], 19]);
});

export const emptyLibrary = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Abundance");
  alice.setLibrary([]);

  alice.draw();
  alice.choose(true);
  expect(alice.lost, "Alice replaces an effect's draw from her empty library, and doesn't lose").toBe(false);
  game.advanceTo("precombat main", alice);
  alice.choose(true);
  expect([game.step, alice.lost], "She survives her draw step in the same way").toEqual(["precombat main", false]);
});
