import { expect, scenario } from "judgecall";

export const about = "Odric, Lunarch Marshal";

export const redundant = scenario(({ game, alice }) => {
  const odric = alice.put("battlefield", "Odric, Lunarch Marshal");
  const nighthawk = alice.put("battlefield", "Vampire Nighthawk");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.attack(nighthawk);
  game.advanceTo("end of combat");
  expect(
    [odric.has("lifelink"), alice.life],
    "Lifelink is handed to everyone, and the Nighthawk still gains only 2",
  ).toEqual([true, 22]);
});

export const eachCombat = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const odric = alice.put("battlefield", "Odric, Lunarch Marshal");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const jump = alice.put("hand", "Jump");

  game.advanceTo("beginning of combat");
  expect(game.stack, "Odric triggers on Bob's turn, with no keyword in sight").toHaveLength(1);
  alice.cast(jump, { targets: [bears] });
  game.resolveAll();
  expect(odric.has("flying"), "The Bears gain flying in response, so Odric flies too").toBe(true);
});

export const lockedIn = scenario(({ game, alice }) => {
  const odric = alice.put("battlefield", "Odric, Lunarch Marshal");
  const angel = alice.put("battlefield", "Serra Angel");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  const rats = alice.put("battlefield", "Typhoid Rats", { asEffect: true });
  expect(
    [rats.has("flying"), odric.has("deathtouch")],
    "Rats that come later neither get flying nor share deathtouch",
  ).toEqual([false, false]);
  angel.destroy();
  expect(odric.has("flying"), "Odric keeps flying after the Angel dies").toBe(true);
});

export const variants = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const odric = alice.put("battlefield", "Odric, Lunarch Marshal");
  alice.put("battlefield", "Knight of Malice");
  const swords = bob.put("hand", "Swords to Plowshares");
  const murder = bob.put("hand", "Murder");

  game.advanceTo("beginning of combat");
  game.resolveAll();
  expect(bob.canCast(swords, { targets: [odric] }), "Bob's white spell can't target Odric").toBe(false);
  expect(bob.canCast(murder, { targets: [odric] }), "His black one can").toBe(true);
});
