import { expect, scenario } from "judgecall";

export const about = "Ulamog's Crusher";

export default scenario(({ game, alice, bob }) => {
  const crusher = alice.put("battlefield", "Ulamog's Crusher");
  const jace = bob.put("battlefield", "Jace Beleren");
  const land = bob.put("battlefield", "Forest");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack([crusher, jace]);
  game.resolveAll();
  bob.choose([jace, land]);
  expect([jace.zone, crusher.attacking], "Jace is sacrificed, and the Crusher is still attacking").toEqual([
    "graveyard",
    true,
  ]);

  game.advanceTo("postcombat main");
  expect(bob.life, "Unblocked, it deals no damage").toBe(20);

  const second = bob.put("battlefield", "Jace Beleren");
  const island = bob.put("battlefield", "Island");

  game.advanceTo("precombat main", alice);
  alice.attack([crusher, second]);
  game.resolveAll();
  bob.choose([second, island]);
  bob.block([wall, crusher]);
  expect(wall.blocking, "In the same position next turn, Bob shows that it can be blocked").toBe(true);
});
