import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw], [elves, dreadmaw]);
  game.advanceTo("combat damage");
  alice.choose([
    [bears, 2],
    [elves, 1],
    [bob, 3],
  ]);
  expect(bob.life, "Three damage kills both blockers, and 3 tramples over").toBe(17);
});
