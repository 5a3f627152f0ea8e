import { expect, scenario } from "judgecall";

export const about = "Serra Angel";

export default scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  bob.put("battlefield", "Giant Spider");

  alice.attack(angel);
  bob.block();
  game.advanceTo("postcombat main");
  expect(
    [bears.tapped, angel.tapped, bob.life],
    "Alice keeps the Bears home, and Bob chooses not to block the Angel",
  ).toEqual([false, false, 16]);
});
