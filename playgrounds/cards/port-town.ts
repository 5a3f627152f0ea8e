import { expect, scenario } from "judgecall";

export const about = "Port Town";

export const enteringTogether = scenario(({ game, alice }) => {
  alice.put("battlefield", "Manabond");
  const plains = alice.put("hand", "Plains");
  const town = alice.put("hand", "Port Town");

  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  alice.choose(plains);
  expect([plains.zone, town.zone], "Manabond puts both lands onto the battlefield at once").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(town.tapped, "Alice reveals the Plains on its way in, so Port Town is untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const town = alice.put("graveyard", "Port Town");
  const plains = alice.put("hand", "Plains");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  alice.choose(plains);
  expect(
    [alice.revealed, town.tapped],
    "Alice reveals her Plains, but Splendid Reclamation still returns the land tapped",
  ).toEqual([["Plains"], true]);
});

export const noLandTypes = scenario(({ game, alice }) => {
  const first = alice.put("hand", "Port Town");
  const second = alice.put("hand", "Port Town");

  expect(
    [second.is("Plains"), second.is("Island")],
    "Port Town has neither of the land types that it asks for",
  ).toEqual([false, false]);
  alice.play(first);
  expect(
    [game.question, first.tapped],
    "With only a second one in hand, Alice has nothing to reveal, and it enters tapped",
  ).toEqual([undefined, true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  const town = alice.put("hand", "Port Town");
  const vista = alice.put("hand", "Canopy Vista");
  const tundra = alice.put("hand", "Tundra");

  alice.play(town);
  expect(
    game.isLegal(() => alice.choose(tundra)),
    "Alice could reveal Tundra, which has both types",
  ).toBe(true);
  alice.choose(vista);
  expect(town.tapped, "She reveals Canopy Vista, which has one, and her land enters untapped").toBe(false);
});
