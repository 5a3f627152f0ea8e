import { expect, scenario } from "judgecall";

export const about = "Mutavault";

export const noChangeling = scenario(({ game, alice }) => {
  game.supplyMana();
  const vault = alice.put("battlefield", "Mutavault");

  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  expect(
    [vault.is("Elf"), vault.is("Sliver"), vault.has("changeling")],
    "Animated, it is an Elf and a Sliver, but lacks changeling",
  ).toEqual([true, true, false]);
});
