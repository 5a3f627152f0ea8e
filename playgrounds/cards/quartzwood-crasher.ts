import { expect, scenario } from "judgecall";

export const about = "Quartzwood Crasher";

export const unblocked = scenario(({ game, alice }) => {
  alice.put("battlefield", "Quartzwood Crasher");
  const mammoth = alice.put("battlefield", "War Mammoth");

  alice.attack(mammoth);
  game.advanceTo("end of combat");
  expect(alice.card("Dinosaur Beast Token").power, "The unblocked Mammoth's 3 damage makes a 3/3").toBe(3);
});

export const itself = scenario(({ game, alice, bob }) => {
  const crasher = alice.put("battlefield", "Quartzwood Crasher");
  const mammoth = alice.put("battlefield", "War Mammoth");

  alice.attack(crasher, mammoth);
  game.advanceTo("end of combat");
  expect(alice.card("Dinosaur Beast Token").power, "The Crasher's 6 and the Mammoth's 3 make a 9/9").toBe(9);

  game.advanceTo("precombat main", alice);
  bob.put("battlefield", "Archetype of Aggression");
  alice.attack(crasher);
  game.advanceTo("end of combat");
  expect(
    [bob.life, alice.cards("battlefield").length],
    "Stripped of trample, it hits Bob and makes no second token",
  ).toEqual([5, 3]);
});
