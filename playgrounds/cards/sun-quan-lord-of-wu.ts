import { expect, scenario } from "judgecall";

export const about = "Sun Quan, Lord of Wu";

export const notFlying = scenario(({ game, alice, bob }) => {
  const sunQuan = alice.put("battlefield", "Sun Quan, Lord of Wu");
  const angel = bob.put("battlefield", "Serra Angel");
  const spider = bob.put("battlefield", "Giant Spider");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(sunQuan);
  expect(
    [bob.canBlock([angel, sunQuan]), bob.canBlock([spider, sunQuan])],
    "Neither flying nor reach can block Sun Quan",
  ).toEqual([false, false]);
  game.advanceTo("precombat main", bob);
  bob.attack(angel);
  expect(alice.canBlock([bears, angel]), "Horsemanship doesn't let the Bears block a flyer").toBe(false);
});
