import { expect, scenario } from "judgecall";

export const about = "Fleetfoot Panther";

export const notTargeted = scenario(({ game, alice }) => {
  alice.put("battlefield", "Fleetfoot Panther", { asEffect: true });
  expect(game.stack[0]?.targets, "The ability goes on the stack with no target").toEqual([]);

  const elf = alice.put("battlefield", "Elvish Lookout", { asEffect: true });
  game.resolve();
  alice.choose(elf);
  expect(elf.zone, "Alice returns a Lookout with shroud that arrived in response").toBe("hand");
});
