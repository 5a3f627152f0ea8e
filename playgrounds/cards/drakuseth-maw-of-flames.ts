import { expect, scenario } from "judgecall";

export const about = "Drakuseth, Maw of Flames";

export const differentTargets = scenario(({ game, alice, bob }) => {
  const drakuseth = alice.put("battlefield", "Drakuseth, Maw of Flames");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(drakuseth);
  alice.choose(bob);
  expect(
    game.isLegal(() => alice.choose([bob])),
    "Having aimed the 4 damage at Bob, Alice can't aim 3 more at him",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose([wall, wall])),
    "Nor can she aim both lots of 3 at the Wall",
  ).toBe(false);
  alice.choose([wall]);
  game.resolve();
  expect([bob.life, wall.damage], "Bob takes 4 and the Wall 3").toEqual([16, 3]);
});

export const planeswalkerDies = scenario(({ game, alice, bob }) => {
  const drakuseth = alice.put("battlefield", "Drakuseth, Maw of Flames");
  const jace = bob.put("battlefield", "Jace Beleren");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.attack([drakuseth, jace]);
  alice.choose(jace);
  alice.choose([]);
  game.resolve();
  expect([jace.zone, drakuseth.attacking], "Jace dies to the trigger, and Drakuseth is still attacking").toEqual([
    "graveyard",
    true,
  ]);
  expect(bob.canBlock([angel, drakuseth]), "Bob could block it").toBe(true);
  game.advanceTo("end of combat");
  expect(bob.life, "Unblocked, it deals him no damage").toBe(20);
});

export const battleDefeated = scenario(({ game, alice, bob }) => {
  const drakuseth = alice.put("battlefield", "Drakuseth, Maw of Flames");
  const battle = alice.put("battlefield", "Invasion of Zendikar");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.attack([drakuseth, battle]);
  alice.choose(battle);
  alice.choose([]);
  game.resolveAll();
  game.chooseFreely();
  expect(
    [battle.zone, drakuseth.attacking, bob.canBlock([angel, drakuseth])],
    "The trigger defeats the battle, and Drakuseth still attacks and could be blocked",
  ).toEqual(["exile", true, true]);
  game.advanceTo("end of combat");
  expect(bob.life, "Left unblocked, it deals no damage to the battle's protector").toBe(20);
});
