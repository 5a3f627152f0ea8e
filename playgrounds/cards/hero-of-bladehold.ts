import { expect, scenario } from "judgecall";

export const about = "Hero of Bladehold";

export const neverDeclared = scenario(({ game, alice }) => {
  const hero = alice.put("battlefield", "Hero of Bladehold");
  alice.put("battlefield", "Gleam of Battle");

  alice.attack(hero);
  game.chooseFreely();
  game.resolveAll();
  const soldier = alice.card("Soldier Token");
  expect(hero.counters("+1/+1"), "Gleam of Battle gives the Hero a counter").toBe(1);
  expect([soldier.attacking, soldier.counters("+1/+1")], "A Soldier is attacking, but gets none").toEqual([true, 0]);
});

export const tokensFirst = scenario(({ game, alice, bob }) => {
  const hero = alice.put("battlefield", "Hero of Bladehold");

  alice.attack(hero);
  expect(game.question?.options, "Both abilities trigger, and Alice orders them").toHaveLength(2);
  expect(
    game.isLegal(() => alice.choose(["Hero of Bladehold: battle cry"])),
    "She could have battle cry resolve first",
  ).toBe(true);
  alice.choose([
    "Hero of Bladehold: Whenever this object attacks, create two 1/1 white Soldier creature tokens (entering tapped and attacking).",
  ]);
  game.advanceTo("end of combat");
  expect(bob.life, "With the tokens first, each has 2 power, for 7 damage in all").toBe(13);
});

export const eachPicksATarget = scenario(({ game, alice, bob, carol }) => {
  const hero = alice.put("battlefield", "Hero of Bladehold");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([hero, bob]);
  game.chooseFreely();
  game.resolveAll();
  alice.choose(carol);
  alice.choose(jace);
  game.advanceTo("end of combat");
  expect(bob.life, "Only the Hero hits Bob").toBe(17);
  expect(
    [carol.life < 20, jace.counters("loyalty") < 3],
    "One Soldier hits Carol, and the other hits Bob's Jace",
  ).toEqual([true, true]);
});
