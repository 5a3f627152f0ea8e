import { expect, scenario } from "judgecall";

export const about = "Voice of Victory";

export const eachWarriorChooses = scenario(({ game, alice, bob }) => {
  const voice = alice.put("battlefield", "Voice of Victory");
  const jace = bob.put("battlefield", "Jace Beleren");
  const invasion = alice.put("battlefield", "Invasion of Belenon");

  alice.attack([voice, bob]);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(bob)),
    "A Warrior could attack Bob, as the Voice does",
  ).toBe(true);
  alice.choose(jace);
  alice.choose(invasion);
  game.advanceTo("end of combat");
  expect(
    [bob.life, jace.counters("loyalty"), invasion.counters("defense")],
    "Instead one hits Jace and the other the battle, while the Voice hits Bob",
  ).toEqual([19, 2, 4]);
});
