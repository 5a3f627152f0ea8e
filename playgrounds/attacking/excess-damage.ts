import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const elves = bob.put("battlefield", "Llanowar Elves");
  const goblin = bob.put("battlefield", "Raging Goblin");

  alice.attack(wurm, dreadmaw);
  bob.block([elves, wurm], [goblin, dreadmaw]);
  game.advanceTo("combat damage");
  alice.choose([
    [goblin, 1],
    [bob, 5],
  ]);
  expect(bob.life, "Bob takes 5 from the trampler and nothing from the Wurm").toBe(15);
});
