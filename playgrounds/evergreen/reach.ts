import { expect, scenario } from "judgecall";

export const about = "Giant Spider";

export default scenario(({ game, alice, bob }) => {
  const drake = alice.put("battlefield", "Wind Drake");
  const spider = bob.put("battlefield", "Giant Spider");

  alice.attack(drake);
  bob.block([spider, drake]);
  game.advanceTo("postcombat main");
  expect(drake.zone, "The Spider blocks and kills the Drake").toBe("graveyard");
});
