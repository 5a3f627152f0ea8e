import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Reckless Impulse";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("library", "Kazandu Mammoth");
  const second = alice.put("library", "Kazandu Mammoth");
  const impulse = alice.put("hand", "Reckless Impulse");
  const elf = alice.put("hand", "Bloodbraid Elf");

  alice.cast(impulse);
  game.resolveAll();
  alice.play(first);
  alice.cast(second);
  game.resolveAll();
  expect(
    [first.name, second.name, second.zone],
    "Allowed to play them, Alice plays one as a land and casts the other",
  ).toEqual(["Kazandu Valley", "Kazandu Mammoth", "battlefield"]);

  game.advanceTo("precombat main", alice);
  const third = alice.put("library", "Kazandu Mammoth");

  alice.cast(elf);
  game.resolve();
  alice.choose(true);
  expect(
    [third.zone, third.name],
    "Allowed only to cast one, she has no land option despite an unused land play",
  ).toEqual(["stack", "Kazandu Mammoth"]);

  alice.put("battlefield", "Garruk's Horde");
  const fourth = alice.put("library", "Kazandu Mammoth");

  game.resolveAll();
  expectIllegal(
    () => alice.play(fourth),
    "305.1",
    "Permission to cast creature spells from the library doesn't cover the land face",
  );

  alice.cast(fourth);
  expect(fourth.zone, "It covers the creature face").toBe("stack");
});
