import { expect, scenario } from "judgecall";

export const about = "Bloodbraid Elf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const elf = alice.put("hand", "Bloodbraid Elf");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(elf);
  bob.cast(counterspell, { targets: [elf] });
  game.resolveAll();
  alice.choose(true);
  expect([elf.zone, bears.zone], "The Elf is countered, and Alice cascades into the Bears anyway").toEqual([
    "graveyard",
    "battlefield",
  ]);
});
