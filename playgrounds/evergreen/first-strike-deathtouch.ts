import { expect, scenario } from "judgecall";

export const about = "Youthful Knight";

export default scenario(({ game, alice, bob }) => {
  const knight = alice.put("battlefield", "Youthful Knight");
  const rats = bob.put("battlefield", "Typhoid Rats");

  alice.attack(knight);
  bob.block([rats, knight]);
  game.advanceTo("postcombat main");
  expect([knight.zone, rats.zone], "The Rats die before they can bite").toEqual(["battlefield", "graveyard"]);
});
