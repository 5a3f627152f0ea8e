import { expect, scenario } from "judgecall";

export const about = "Midnight Reaper";

export const diesWithOthers = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Midnight Reaper");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect([alice.cards("hand").length, alice.life], "The Reaper triggers for itself and both other creatures").toEqual([
    3, 17,
  ]);
});

export const itsOwnDeath = scenario(({ game, alice }) => {
  const card = alice.put("battlefield", "Midnight Reaper");
  card.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "The Reaper draws a card for its own death").toHaveLength(1);

  const token = alice.put("battlefield", "Midnight Reaper", { token: true });
  token.destroy();
  expect(game.stack, "A token Reaper's death triggers nothing").toHaveLength(0);
});
