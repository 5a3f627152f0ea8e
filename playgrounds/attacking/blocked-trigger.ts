import { expect, scenario } from "judgecall";

export const about = "Kitsune Blademaster";

export default scenario(({ game, alice, bob }) => {
  const blademaster = alice.put("battlefield", "Kitsune Blademaster");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(blademaster);
  bob.block([bears, blademaster], [elves, blademaster]);
  game.resolveAll();
  expect(blademaster.power, "Bushido gives +1/+1 once").toBe(3);
});
