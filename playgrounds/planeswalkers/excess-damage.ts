import { expect, scenario } from "judgecall";

export const about = "Colossal Dreadmaw";

export default scenario(({ game, alice, bob }) => {
  const dreadmaw = alice.put("battlefield", "Colossal Dreadmaw");
  const jace = bob.put("battlefield", "Jace Beleren");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack([dreadmaw, jace]);
  bob.block([elves, dreadmaw]);
  game.advanceTo("combat damage");
  alice.choose([
    [elves, 1],
    [jace, 5],
  ]);
  expect([jace.zone, bob.life], "Five damage tramples over to Jace, who had 3 loyalty, and Bob takes none").toEqual([
    "graveyard",
    20,
  ]);
});
