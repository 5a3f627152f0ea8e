import { expect, scenario } from "judgecall";

export const about = "Bloodbraid Elf";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const elf = alice.put("hand", "Bloodbraid Elf");

  alice.cast(elf);
  expect(
    game.stack.map((item) => item.kind),
    "Casting the Elf puts cascade on the stack above it",
  ).toEqual(["triggered", "spell"]);

  game.resolve();
  alice.choose(true);
  expect(
    game.stack.map((item) => item.source),
    "The Bears go on the stack above the Elf",
  ).toEqual([bears, elf]);
});
