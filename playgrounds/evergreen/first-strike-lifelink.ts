import { expect, scenario } from "judgecall";

export const about = "Baneslayer Angel";

export default scenario(({ game, alice, bob }) => {
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Baneslayer Angel");

  bob.life = 2;
  alice.attack(wurm, bears);
  bob.block([angel, bears]);
  game.advanceTo("first-strike damage");
  expect(bob.life, "Bob gains 5 in the first step").toBe(7);

  game.advanceTo("postcombat main");
  expect(bob.life, "He then survives the Wurm's 6").toBe(1);
});
