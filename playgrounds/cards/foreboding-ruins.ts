import { expect, scenario } from "judgecall";

export const about = "Foreboding Ruins";

export const enteringTogether = scenario(({ game, alice }) => {
  alice.put("battlefield", "Manabond");
  const swamp = alice.put("hand", "Swamp");
  const ruins = alice.put("hand", "Foreboding Ruins");

  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  alice.choose(swamp);
  expect([swamp.zone, ruins.zone], "Manabond puts both lands onto the battlefield at once").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(ruins.tapped, "Alice reveals the Swamp on its way in, so Foreboding Ruins is untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const ruins = alice.put("graveyard", "Foreboding Ruins");
  const swamp = alice.put("hand", "Swamp");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  alice.choose(swamp);
  expect(
    [alice.revealed, ruins.tapped],
    "Alice reveals her Swamp, but Splendid Reclamation still returns the land tapped",
  ).toEqual([["Swamp"], true]);
});

export const noLandTypes = scenario(({ game, alice }) => {
  const first = alice.put("hand", "Foreboding Ruins");
  const second = alice.put("hand", "Foreboding Ruins");

  expect(
    [second.is("Swamp"), second.is("Mountain")],
    "Foreboding Ruins has neither of the land types that it asks for",
  ).toEqual([false, false]);
  alice.play(first);
  expect(
    [game.question, first.tapped],
    "With only a second one in hand, Alice has nothing to reveal, and it enters tapped",
  ).toEqual([undefined, true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  const ruins = alice.put("hand", "Foreboding Ruins");
  const hollow = alice.put("hand", "Sunken Hollow");
  const badlands = alice.put("hand", "Badlands");

  alice.play(ruins);
  expect(
    game.isLegal(() => alice.choose(badlands)),
    "Alice could reveal Badlands, which has both types",
  ).toBe(true);
  alice.choose(hollow);
  expect(ruins.tapped, "She reveals Sunken Hollow, which has one, and her land enters untapped").toBe(false);
});
