import { expect, scenario } from "judgecall";

export const about = "Youthful Knight";

export default scenario(({ game, alice, bob }) => {
  const knight = alice.put("battlefield", "Youthful Knight");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(knight);
  bob.block([bears, knight]);
  game.advanceTo("postcombat main");
  expect([knight.zone, bears.zone], "The 2/1 Knight kills the Bears and is unharmed").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
