import { expect, scenario } from "judgecall";

export const about = "Shardless Agent";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const killer = alice.put("library", "Giant Killer");
  const agent = alice.put("hand", "Shardless Agent");

  alice.cast(agent);
  game.resolve();
  alice.choose(true);
  expect([killer.zone, killer.name], "Cascading from three, only the creature can be cast, not Chop Down").toEqual([
    "stack",
    "Giant Killer",
  ]);

  game.resolveAll();
  alice.put("library", "Giant Killer");
  const elf = alice.put("hand", "Bloodbraid Elf");

  alice.cast(elf);
  game.resolveAll();
  alice.choose(true);
  alice.choose("Chop Down");
  expect(wurm.zone, "Cascading from four, Chop Down is cheap enough").toBe("graveyard");
});
