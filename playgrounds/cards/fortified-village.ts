import { expect, scenario } from "judgecall";

export const about = "Fortified Village";

export const enteringTogether = scenario(({ game, alice }) => {
  alice.put("battlefield", "Manabond");
  const forest = alice.put("hand", "Forest");
  const village = alice.put("hand", "Fortified Village");

  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  alice.choose(forest);
  expect([forest.zone, village.zone], "Manabond puts both lands onto the battlefield at once").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(village.tapped, "Alice reveals the Forest on its way in, so Fortified Village is untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const village = alice.put("graveyard", "Fortified Village");
  const forest = alice.put("hand", "Forest");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  alice.choose(forest);
  expect(
    [alice.revealed, village.tapped],
    "Alice reveals her Forest, but Splendid Reclamation still returns the land tapped",
  ).toEqual([["Forest"], true]);
});

export const noLandTypes = scenario(({ game, alice }) => {
  const first = alice.put("hand", "Fortified Village");
  const second = alice.put("hand", "Fortified Village");

  expect(
    [second.is("Forest"), second.is("Plains")],
    "Fortified Village has neither of the land types that it asks for",
  ).toEqual([false, false]);
  alice.play(first);
  expect(
    [game.question, first.tapped],
    "With only a second one in hand, Alice has nothing to reveal, and it enters tapped",
  ).toEqual([undefined, true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  const village = alice.put("hand", "Fortified Village");
  const stream = alice.put("hand", "Prairie Stream");
  const savannah = alice.put("hand", "Savannah");

  alice.play(village);
  expect(
    game.isLegal(() => alice.choose(savannah)),
    "Alice could reveal Savannah, which has both types",
  ).toBe(true);
  alice.choose(stream);
  expect(village.tapped, "She reveals Prairie Stream, which has one, and her land enters untapped").toBe(false);
});
