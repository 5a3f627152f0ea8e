import { expect, scenario } from "judgecall";

export const about = "Scroll Rack";

export const shortLibrary = scenario(({ game, alice }) => {
  game.supplyMana();
  const rack = alice.put("battlefield", "Scroll Rack");
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");
  alice.setLibrary(["Shock"]);

  alice.activate(rack);
  game.resolve();
  alice.choose([forest, island]);
  game.chooseFreely();
  expect(
    [alice.cards("hand"), alice.lost],
    "Alice trades two cards for the only one there is, and doesn't lose",
  ).toEqual([["Shock"], false]);

  alice.setLibrary([]);
  rack.untap();
  alice.activate(rack);
  game.resolve();
  alice.choose(["Shock"]);
  expect([alice.cards("hand"), alice.lost], "With an empty library she gets nothing, and still doesn't lose").toEqual([
    [],
    false,
  ]);
});
