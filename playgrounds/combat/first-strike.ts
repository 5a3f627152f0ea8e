import { expect, scenario } from "judgecall";

export const about = "Youthful Knight";

export default scenario(({ game, alice, bob }) => {
  const knight = alice.put("battlefield", "Youthful Knight");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(knight);
  bob.block([bears, knight]);
  game.advanceTo("postcombat main");
  expect([bears.zone, knight.zone], "The Bears die before they can strike back").toEqual(["graveyard", "battlefield"]);
});
