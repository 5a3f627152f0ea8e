import { expect, scenario } from "judgecall";

export const about = ["Blood Moon", "Urborg, Tomb of Yawgmoth"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const urborg = alice.put("battlefield", "Urborg, Tomb of Yawgmoth");
  const forest = alice.put("battlefield", "Forest");
  const moon = alice.put("hand", "Blood Moon");
  expect(forest.is("Swamp"), "With Urborg alone, the Forest is also a Swamp").toBe(true);

  alice.cast(moon);
  game.resolve();
  expect([forest.is("Swamp"), urborg.is("Swamp")], "With Blood Moon second, no land is a Swamp").toEqual([
    false,
    false,
  ]);
  expect(urborg.couldProduce(), "Urborg makes only red").toEqual(["R"]);
});
