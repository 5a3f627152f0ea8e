import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  alice.put("battlefield", "Fireshrieker", { attachedTo: dreadmaw });
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(dreadmaw);
  bob.block([bears, dreadmaw]);
  game.advanceTo("first-strike damage");
  alice.choose([
    [bears, 2],
    [bob, 4],
  ]);
  game.advanceTo("postcombat main");
  expect(bob.life, "Bob takes 4 and then 6").toBe(10);
});
