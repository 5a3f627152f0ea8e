import { expect, scenario } from "judgecall";

export const about = "Torbran, Thane of Red Fell";

export const sameSource = scenario(({ alice, bob }) => {
  const torbran = alice.put("battlefield", "Torbran, Thane of Red Fell");
  const goblin = alice.put("battlefield", "Raging Goblin");
  alice.put("battlefield", "Lifelink", { attachedTo: goblin });

  goblin.dealDamage(bob, 1);
  expect([bob.life, alice.life], "The Goblin deals all 3 damage, so its lifelink gains 3").toEqual([17, 23]);
  alice.card("Lifelink").attachTo(torbran);
  goblin.dealDamage(bob, 1);
  expect([bob.life, alice.life], "With lifelink on Torbran, the Goblin's damage gains nothing").toEqual([14, 23]);
  torbran.dealDamage(bob, 2);
  expect(alice.life, "When Torbran is the source, he deals all 4").toBe(27);
});
