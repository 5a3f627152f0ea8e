import { expect, scenario } from "judgecall";

export const about = "Hit the Mother Lode";

export const treasuresComeLast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lode = alice.put("hand", "Hit the Mother Lode");
  const blast = alice.put("library", "Shrapnel Blast");

  alice.cast(lode);
  game.resolve();
  game.chooseFreely(true, bob);
  expect(
    blast.zone,
    "With no artifact yet to sacrifice, Alice can't cast Shrapnel Blast, and it goes to her hand",
  ).toBe("hand");
  expect(alice.cards("battlefield"), "Her eight Treasures come afterwards").toHaveLength(8);
});
