import { expect, scenario } from "judgecall";

export const about = ["Blood Moon", "Urborg, Tomb of Yawgmoth"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  const forest = alice.put("battlefield", "Forest");
  const bloodMoon = alice.put("hand", "Blood Moon");

  expect(forest.is("Swamp"), "Urborg makes the Forest a Swamp").toBe(true);

  alice.cast(bloodMoon);
  game.resolveAll();
  expect(forest.is("Swamp"), "Blood Moon is newer but applies first, so Urborg's effect never does").toBe(false);
});
