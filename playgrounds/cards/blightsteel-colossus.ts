import { expect, scenario } from "judgecall";

export const about = "Blightsteel Colossus";

export const infect = scenario(({ alice, bob }) => {
  const colossus = alice.put("battlefield", "Blightsteel Colossus");
  const wall = bob.put("battlefield", "Wall of Stone");
  const jace = bob.put("battlefield", "Jace Beleren");

  colossus.dealDamage(wall, 3);
  expect([wall.damage, wall.counters("-1/-1")], "The Wall gets three counters and no marked damage").toEqual([0, 3]);
  colossus.dealDamage(bob, 3);
  expect([bob.life, bob.poison], "Bob gets three poison counters and loses no life").toEqual([20, 3]);
  colossus.dealDamage(jace, 2);
  expect(jace.counters("loyalty"), "Jace loses loyalty as usual").toBe(1);
});
