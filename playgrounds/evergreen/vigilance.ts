import { expect, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ game, alice, bob }) => {
  const angel = alice.put("battlefield", "Serra Angel");
  const drake = bob.put("battlefield", "Wind Drake");

  alice.attack(angel);
  game.advanceTo("precombat main", bob);
  bob.attack(drake);
  alice.block([angel, drake]);
  game.advanceTo("postcombat main");
  expect([bob.life, drake.zone], "The Angel attacks, and then blocks on Bob's turn").toEqual([16, "graveyard"]);
});
