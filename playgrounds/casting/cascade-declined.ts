import { expect, scenario } from "judgecall";

export const about = "Bloodbraid Elf";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const giant = alice.put("library", "Hill Giant");
  const elf = alice.put("hand", "Bloodbraid Elf");

  alice.cast(elf);
  game.resolve();
  expect([giant.zone, bears.zone], "The cards are exiled before Alice is asked anything").toEqual(["exile", "exile"]);
  expect([giant.faceDown, bears.faceDown], "They are face up, for everyone to see").toEqual([false, false]);

  alice.choose(false);
  expect([giant.zone, bears.zone], "She declines to cast the Bears, and both go back to the library").toEqual([
    "library",
    "library",
  ]);
});
