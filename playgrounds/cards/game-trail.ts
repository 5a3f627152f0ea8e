import { expect, scenario } from "judgecall";

export const about = "Game Trail";

export const enteringTogether = scenario(({ game, alice }) => {
  alice.put("battlefield", "Manabond");
  const mountain = alice.put("hand", "Mountain");
  const trail = alice.put("hand", "Game Trail");

  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  alice.choose(mountain);
  expect([mountain.zone, trail.zone], "Manabond puts both lands onto the battlefield at once").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(trail.tapped, "Alice reveals the Mountain on its way in, so Game Trail is untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const trail = alice.put("graveyard", "Game Trail");
  const mountain = alice.put("hand", "Mountain");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  alice.choose(mountain);
  expect(
    [alice.revealed, trail.tapped],
    "Alice reveals her Mountain, but Splendid Reclamation still returns the land tapped",
  ).toEqual([["Mountain"], true]);
});

export const noLandTypes = scenario(({ game, alice }) => {
  const first = alice.put("hand", "Game Trail");
  const second = alice.put("hand", "Game Trail");

  expect(
    [second.is("Mountain"), second.is("Forest")],
    "Game Trail has neither of the land types that it asks for",
  ).toEqual([false, false]);
  alice.play(first);
  expect(
    [game.question, first.tapped],
    "With only a second one in hand, Alice has nothing to reveal, and it enters tapped",
  ).toEqual([undefined, true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  const trail = alice.put("hand", "Game Trail");
  const vista = alice.put("hand", "Canopy Vista");
  const taiga = alice.put("hand", "Taiga");

  alice.play(trail);
  expect(
    game.isLegal(() => alice.choose(taiga)),
    "Alice could reveal Taiga, which has both types",
  ).toBe(true);
  alice.choose(vista);
  expect(trail.tapped, "She reveals Canopy Vista, which has one, and her land enters untapped").toBe(false);
});
