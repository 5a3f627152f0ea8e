import { expect, scenario } from "judgecall";

export const about = "Dryad of the Ilysian Grove";

export const landPlaysAddUp = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Dryad of the Ilysian Grove");
  alice.put("battlefield", "Dryad of the Ilysian Grove");

  alice.cast(alice.put("hand", "Escape to the Wilds"));
  game.resolveAll();
  alice.play(alice.put("hand", "Forest"));
  alice.play(alice.put("hand", "Island"));
  alice.play(alice.put("hand", "Swamp"));
  alice.play(alice.put("hand", "Plains"));
  expect(game.landsPlayed, "Two Dryads and Escape to the Wilds let Alice play four lands").toBe(4);
  expect(alice.canPlay(alice.put("hand", "Mountain")), "She can't play a fifth").toBe(false);
});

export const allFiveTypes = scenario(({ alice }) => {
  alice.put("battlefield", "Dryad of the Ilysian Grove");
  const desert = alice.put("battlefield", "Sunscorched Desert");

  expect(
    ["Plains", "Island", "Swamp", "Mountain", "Forest"].every((type) => desert.is(type)),
    "The Desert has all five basic land types",
  ).toBe(true);
  expect(desert.is("Desert"), "It is still a Desert").toBe(true);
  expect(desert.couldProduce(), "It taps for any color, and still for its own colorless mana").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
    "C",
  ]);
});

export const nameAndSupertypes = scenario(({ alice }) => {
  alice.put("battlefield", "Dryad of the Ilysian Grove");
  const cradle = alice.put("battlefield", "Gaea's Cradle");
  const island = alice.put("battlefield", "Island");

  expect([cradle.is("Forest"), cradle.name], "Gaea's Cradle is a Forest, but keeps its name").toEqual([
    true,
    "Gaea's Cradle",
  ]);
  expect([cradle.is("legendary"), cradle.is("basic")], "It is still legendary, and isn't basic").toEqual([true, false]);
  expect([island.name, island.is("basic")], "The Island is still a basic land named Island").toEqual(["Island", true]);
});
