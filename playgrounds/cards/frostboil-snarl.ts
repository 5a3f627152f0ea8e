import { expect, scenario } from "judgecall";

export const about = "Frostboil Snarl";

export const enteringTogether = scenario(({ game, alice }) => {
  alice.put("battlefield", "Manabond");
  const island = alice.put("hand", "Island");
  const snarl = alice.put("hand", "Frostboil Snarl");

  game.advanceTo("end");
  game.resolve();
  alice.choose(true);
  alice.choose(island);
  expect([island.zone, snarl.zone], "Manabond puts both lands onto the battlefield at once").toEqual([
    "battlefield",
    "battlefield",
  ]);
  expect(snarl.tapped, "Alice reveals the Island on its way in, so Frostboil Snarl is untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const snarl = alice.put("graveyard", "Frostboil Snarl");
  const island = alice.put("hand", "Island");
  const reclamation = alice.put("hand", "Splendid Reclamation");

  alice.cast(reclamation);
  game.resolve();
  alice.choose(island);
  expect(
    [alice.revealed, snarl.tapped],
    "Alice reveals her Island, but Splendid Reclamation still returns the land tapped",
  ).toEqual([["Island"], true]);
});

export const noLandTypes = scenario(({ game, alice }) => {
  const first = alice.put("hand", "Frostboil Snarl");
  const second = alice.put("hand", "Frostboil Snarl");

  expect(
    [second.is("Island"), second.is("Mountain")],
    "Frostboil Snarl has neither of the land types that it asks for",
  ).toEqual([false, false]);
  alice.play(first);
  expect(
    [game.question, first.tapped],
    "With only a second one in hand, Alice has nothing to reveal, and it enters tapped",
  ).toEqual([undefined, true]);
});

export const nonbasicWillDo = scenario(({ game, alice }) => {
  const snarl = alice.put("hand", "Frostboil Snarl");
  const hollow = alice.put("hand", "Sunken Hollow");
  const volcanic = alice.put("hand", "Volcanic Island");

  alice.play(snarl);
  expect(
    game.isLegal(() => alice.choose(volcanic)),
    "Alice could reveal Volcanic Island, which has both types",
  ).toBe(true);
  alice.choose(hollow);
  expect(snarl.tapped, "She reveals Sunken Hollow, which has one, and her land enters untapped").toBe(false);
});
