import { expect, scenario } from "judgecall";

export const about = "Urban Evolution";

export const notYourTurn = scenario(({ game, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Leyline of Anticipation");

  bob.cast(bob.put("hand", "Urban Evolution"));
  game.resolveAll();
  expect(
    [bob.cards("hand").length, bob.canPlay(bob.card("Wastes", "hand"))],
    "Bob draws three on Alice's turn, but can't play a land",
  ).toEqual([3, false]);
});

export const cumulative = scenario(({ game, alice }) => {
  game.supplyMana();

  for (const name of ["Urban Evolution", "Urban Evolution", "Explore"]) {
    alice.cast(alice.put("hand", name));
    game.resolveAll();
  }
  for (let count = 0; count < 4; count++) alice.play(alice.card("Wastes", "hand"));
  expect(
    [game.landsPlayed, alice.canPlay(alice.card("Wastes", "hand"))],
    "Two Evolutions and Explore allow four lands, and no fifth",
  ).toEqual([4, false]);
});

export const playedLater = scenario(({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("library", "Forest");

  alice.play(alice.put("hand", "Island"));
  alice.cast(alice.put("hand", "Urban Evolution"));
  game.resolve();
  expect([forest.zone, game.question], "Alice draws a Forest, and isn't offered a land as the spell resolves").toEqual([
    "hand",
    undefined,
  ]);
  game.advanceTo("beginning of combat");
  expect(alice.canPlay(forest), "She can't play it in combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.play(forest);
  expect(game.landsPlayed, "She plays it in her main phase, as her second land").toBe(2);
});
