import { expect, scenario } from "judgecall";

export const about = "Urborg, Tomb of Yawgmoth";

export const onlyOnTheBattlefield = scenario(({ alice }) => {
  alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  const forest = alice.put("hand", "Forest");
  const island = alice.put("graveyard", "Island");
  const plains = alice.put("library", "Plains");

  expect(
    [forest.is("Swamp"), island.is("Swamp"), plains.is("Swamp")],
    "The lands in Alice's hand, graveyard and library aren't Swamps",
  ).toEqual([false, false, false]);
  alice.play(forest);
  expect(forest.is("Swamp"), "The Forest becomes one once she plays it").toBe(true);
});

export const onlyAddsAType = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  const forest = alice.put("battlefield", "Snow-Covered Forest");
  const karakas = bob.put("battlefield", "Karakas");

  expect([forest.is("Swamp"), karakas.is("Swamp")], "Both players' lands are Swamps").toEqual([true, true]);
  expect(
    [forest.name, forest.is("Forest"), forest.is("basic"), forest.is("snow")],
    "The Forest keeps its name and type, and is still basic and snow",
  ).toEqual(["Snow-Covered Forest", true, true, true]);
  expect([karakas.is("legendary"), karakas.is("basic")], "Karakas is still legendary and nonbasic").toEqual([
    true,
    false,
  ]);
  expect(karakas.couldProduce(), "It keeps its own ability to make white, and can make black too").toEqual(["W", "B"]);
});

export const notASwampItself = scenario(({ alice }) => {
  const urborg = alice.put("hand", "Urborg, Tomb of Yawgmoth");

  expect(urborg.is("Swamp"), "In Alice's hand, Urborg is no Swamp").toBe(false);
  alice.play(urborg);
  expect(urborg.is("Swamp"), "On the battlefield it is one").toBe(true);
  urborg.destroy();
  expect(urborg.is("Swamp"), "In the graveyard it isn't one any more").toBe(false);
});
