import { expect, scenario } from "judgecall";

export const about = "Planar Void";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Planar Void");
  const traveler = bob.put("battlefield", "Doomed Traveler");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [traveler] });
  game.resolve();
  expect(traveler.zone, "Under Planar Void the Traveler does reach the graveyard").toBe("graveyard");

  game.resolveAll();
  expect(
    [traveler.zone, bob.cards("battlefield").filter((name) => name === "Spirit Token").length],
    "It is exiled afterwards, and Bob gets his Spirit",
  ).toEqual(["exile", 1]);
});
