import { expect, scenario } from "judgecall";

export const about = "Ghost Quarter";

export const targetsItself = scenario(({ game, alice }) => {
  const quarter = alice.put("battlefield", "Ghost Quarter");
  const forest = alice.put("library", "Forest");

  alice.activate(quarter, { ability: 1, targets: [quarter] });
  game.resolveAll();
  expect(
    [quarter.zone, game.question, forest.zone],
    "The Quarter is already sacrificed, so Alice gets no search",
  ).toEqual(["graveyard", undefined, "library"]);
});

export const targetIsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const quarter = alice.put("battlefield", "Ghost Quarter");
  const tower = bob.put("battlefield", "Urza's Tower");
  const forest = bob.put("library", "Forest");

  alice.activate(quarter, { ability: 1, targets: [tower] });
  bob.cast(bob.put("hand", "Boomerang"), { targets: [tower] });
  game.resolveAll();
  expect([tower.zone, game.question, forest.zone], "Bob returns the Tower in response, and gets no search").toEqual([
    "hand",
    undefined,
    "library",
  ]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  const quarter = alice.put("battlefield", "Ghost Quarter");
  const citadel = bob.put("battlefield", "Darksteel Citadel");
  const forest = bob.put("library", "Forest");

  alice.activate(quarter, { ability: 1, targets: [citadel] });
  game.resolveAll();
  game.chooseFreely(true, forest);
  expect([citadel.zone, forest.zone], "The Citadel survives, and Bob gets a Forest too").toEqual([
    "battlefield",
    "battlefield",
  ]);
});

export const regenerated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const quarter = alice.put("battlefield", "Ghost Quarter");
  const tower = bob.put("battlefield", "Urza's Tower");
  const forest = bob.put("library", "Forest");

  alice.activate(quarter, { ability: 1, targets: [tower] });
  bob.cast(bob.put("hand", "Reknit"), { targets: [tower] });
  game.resolveAll();
  game.chooseFreely(true, forest);
  expect([tower.zone, forest.zone], "The Tower regenerates, and Bob gets a Forest too").toEqual([
    "battlefield",
    "battlefield",
  ]);
});
