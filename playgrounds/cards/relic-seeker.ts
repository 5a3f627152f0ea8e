import { expect, scenario } from "judgecall";

export const about = "Relic Seeker";

export const redirected = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const seeker = alice.put("battlefield", "Relic Seeker");

  alice.attack(seeker);
  game.advanceTo("declare blockers");
  bob.cast(bob.put("hand", "Mirror Strike"), { targets: [seeker] });
  game.advanceTo("end of combat");
  game.chooseFreely();
  expect([alice.life, seeker.designations], "The Seeker hits Alice herself, and becomes renowned").toEqual([
    18,
    ["renowned"],
  ]);
});

export const leavesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const seeker = alice.put("battlefield", "Relic Seeker");
  alice.put("battlefield", "Valeron Wardens");

  alice.attack(seeker);
  game.advanceTo("combat damage");
  expect(game.stack, "Renown triggers").toHaveLength(1);
  bob.cast(bob.put("hand", "Shock"), { targets: [seeker] });
  game.resolveAll();
  expect(
    [game.question, alice.cards("hand")],
    "The Seeker dies first, so there is no search and Valeron Wardens draw nothing",
  ).toEqual([undefined, []]);
});
