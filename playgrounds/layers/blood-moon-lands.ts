import { expect, scenario } from "judgecall";

export const about = "Blood Moon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dual = bob.put("battlefield", "Tropical Island");
  const flagstones = bob.put("battlefield", "Flagstones of Trokair");
  const forest = bob.put("battlefield", "Forest");
  const bloodMoon = alice.put("hand", "Blood Moon");

  alice.cast(bloodMoon);
  game.resolveAll();
  expect(
    [dual.is("Mountain"), dual.is("Forest"), dual.is("Island")],
    "Tropical Island is a Mountain and no other land type",
  ).toEqual([true, false, false]);
  expect([dual.couldProduce(), flagstones.couldProduce()], "It and Flagstones tap only for red").toEqual([
    ["R"],
    ["R"],
  ]);
  expect([dual.name, dual.is("basic")], "Tropical Island keeps its name and isn't basic").toEqual([
    "Tropical Island",
    false,
  ]);
  expect(flagstones.is("legendary"), "Flagstones is still legendary").toBe(true);
  expect(forest.couldProduce(), "A basic Forest is untouched").toEqual(["G"]);
});
