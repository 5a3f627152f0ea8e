import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Skyshroud Elf";

export default scenario(({ game, alice }) => {
  const elf = alice.put("battlefield", "Skyshroud Elf", { tapped: true });

  expectIllegal(
    () => alice.activate(elf, { ability: 1 }),
    "601.2h",
    "The tapped Elf's {1} ability can't pay for itself",
  );

  game.advanceTo("upkeep", alice);
  alice.activate(elf, { ability: 1 });
  alice.choose("R");
  expect([elf.tapped, alice.manaPool], "Once untapped, the Elf pays with its {T} ability").toEqual([true, "{R}"]);
});
