import { expect, scenario } from "judgecall";

export const about = "Lifelink";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  alice.put("battlefield", "Lifelink", { attachedTo: wurm });
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(wurm);
  bob.block([elves, wurm]);
  game.advanceTo("postcombat main");
  expect(alice.life, "The Wurm deals 6 to a 1/1, and Alice gains 6").toBe(26);
});
