import { expect, scenario } from "judgecall";

export const about = "Wind Drake";

export default scenario(({ game, alice, bob }) => {
  const angel = alice.put("battlefield", "Serra Angel");
  const drake = bob.put("battlefield", "Wind Drake");
  const spider = bob.put("battlefield", "Giant Spider");

  alice.attack(angel);
  bob.block([drake, angel], [spider, angel]);
  game.advanceTo("combat damage");
  alice.choose([[spider, 4]]);
  expect([angel.zone, drake.zone], "Two blockers with 2 power each kill the 4/4").toEqual(["graveyard", "battlefield"]);
});
