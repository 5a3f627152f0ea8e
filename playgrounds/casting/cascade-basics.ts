import { expect, scenario } from "judgecall";

export const about = "Bloodbraid Elf";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elf = alice.put("hand", "Bloodbraid Elf");
  const bears = alice.put("library", "Grizzly Bears");
  alice.put("library", "Hill Giant");

  alice.cast(elf);
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect(
    [bears.zone, elf.zone],
    "Cascade skips the Giant, which costs as much as the Elf, and the Bears arrive first",
  ).toEqual(["battlefield", "stack"]);
});
