import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Darksteel Citadel";

export const playedNotCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const citadel = alice.put("hand", "Darksteel Citadel");
  const second = alice.put("hand", "Darksteel Citadel");

  expect(alice.canCast(citadel), "Alice can't cast the Citadel as an artifact spell").toBe(false);
  alice.play(citadel);
  expect(
    [citadel.zone, citadel.has("indestructible"), game.stack],
    "She plays it, and has an indestructible land without using the stack",
  ).toEqual(["battlefield", true, []]);
  expectIllegal(() => alice.play(second), "305.2b", "That was her land for the turn");
  game.advanceTo("upkeep", alice);
  expect(alice.canPlay(second), "Next turn, she can't play the second one before her main phase").toBe(false);
});
