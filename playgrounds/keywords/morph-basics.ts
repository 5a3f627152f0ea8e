import { expect, scenario } from "judgecall";

export const about = "Exalted Angel";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("hand", "Exalted Angel");

  alice.cast(angel, { using: "morph" });
  game.resolveAll();
  expect([angel.power, angel.manaValue], "Face down, it is a 2/2 with mana value 0").toEqual([2, 0]);

  alice.turnFaceUp(angel);
  expect(angel.power, "Face up, it is the Angel").toBe(4);
});
