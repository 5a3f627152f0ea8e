import { expect, scenario } from "judgecall";

export const about = "Part the Waterveil";

export const awakenedForest = scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Snow-Covered Forest", { tapped: true });

  alice.cast(alice.put("hand", "Part the Waterveil"), { using: "normal" });
  game.resolve();
  game.advanceTo("upkeep");
  expect([game.activePlayer, forest.is("creature")], "Cast normally, it gives only the extra turn").toEqual([
    alice,
    false,
  ]);
  game.advanceTo("precombat main");
  alice.cast(alice.put("hand", "Part the Waterveil"), { using: "awaken", targets: [forest] });
  game.resolve();
  game.advanceTo("upkeep");
  expect([game.activePlayer, forest.power], "With awaken, it gives another turn and a 6/6").toEqual([alice, 6]);
  expect(forest.colors, "The creature is colorless").toEqual([]);
  alice.activate(forest);
  expect(
    [forest.is("snow"), forest.is("land"), forest.is("Forest"), alice.manaPool],
    "It is still a snow Forest land that taps for green",
  ).toEqual([true, true, true, "{G}"]);
});

export const landDestroyed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const waterveil = alice.put("hand", "Part the Waterveil");

  alice.cast(waterveil, { using: "awaken", targets: [forest] });
  forest.destroy();
  game.resolve();
  game.advanceTo("upkeep");
  expect(
    [waterveil.zone, game.activePlayer],
    "The Forest is destroyed in response, so the spell does nothing and Bob takes the next turn",
  ).toEqual(["graveyard", bob]);
});
