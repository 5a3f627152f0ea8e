import { expect, scenario } from "judgecall";

export const about = ["Blood Moon", "Urborg, Tomb of Yawgmoth"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const moon = bob.put("battlefield", "Blood Moon");
  const forest = alice.put("battlefield", "Forest");
  const urborg = alice.put("hand", "Urborg, Tomb of Yawgmoth");
  const disenchant = alice.put("hand", "Disenchant");

  alice.play(urborg);
  expect([forest.is("Swamp"), urborg.is("Swamp")], "With Urborg second, no land is a Swamp either").toEqual([
    false,
    false,
  ]);

  alice.cast(disenchant, { targets: [moon] });
  game.resolve();
  expect([forest.is("Swamp"), urborg.is("Swamp")], "Once Blood Moon is destroyed, both are").toEqual([true, true]);
});
