import { expect, scenario } from "judgecall";

export const about = "Yavimaya, Cradle of Growth";

export const onlyOnTheBattlefield = scenario(({ alice }) => {
  alice.put("battlefield", "Yavimaya, Cradle of Growth");
  const swamp = alice.put("hand", "Swamp");
  const island = alice.put("graveyard", "Island");
  const plains = alice.put("library", "Plains");

  expect(
    [swamp.is("Forest"), island.is("Forest"), plains.is("Forest")],
    "The lands in Alice's hand, graveyard and library aren't Forests",
  ).toEqual([false, false, false]);
  alice.play(swamp);
  expect(swamp.is("Forest"), "The Swamp becomes one once she plays it").toBe(true);
});

export const onlyAddsAType = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Yavimaya, Cradle of Growth");
  const island = alice.put("battlefield", "Snow-Covered Island");
  const karakas = bob.put("battlefield", "Karakas");

  expect([island.is("Forest"), karakas.is("Forest")], "Both players' lands are Forests").toEqual([true, true]);
  expect(
    [island.name, island.is("Island"), island.is("basic"), island.is("snow")],
    "The Island keeps its name and type, and is still basic and snow",
  ).toEqual(["Snow-Covered Island", true, true, true]);
  expect([karakas.is("legendary"), karakas.is("basic")], "Karakas is still legendary and nonbasic").toEqual([
    true,
    false,
  ]);
  expect(karakas.couldProduce(), "It can make green as well as its own white").toEqual(["W", "G"]);
});

export const notAForestItself = scenario(({ alice }) => {
  const yavimaya = alice.put("hand", "Yavimaya, Cradle of Growth");

  expect(yavimaya.is("Forest"), "In Alice's hand, Yavimaya is no Forest").toBe(false);
  alice.play(yavimaya);
  expect(yavimaya.is("Forest"), "On the battlefield it is one").toBe(true);
  yavimaya.destroy();
  expect(yavimaya.is("Forest"), "In the graveyard it isn't one any more").toBe(false);
});
