import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Chromatic Sphere";

export default scenario(({ game, alice, bob }) => {
  const sphere = alice.put("battlefield", "Chromatic Sphere");
  const shock = alice.put("hand", "Shock");
  alice.addMana("{G}");

  expectIllegal(
    () => alice.cast(shock, { targets: [bob] }),
    "601.2h",
    "Alice can't use the Sphere in the middle of casting Shock",
  );
  alice.activate(sphere);
  expect(game.stack.length, "The Sphere's ability goes on the stack").toBe(1);
  expect(alice.manaPool, "There is no mana yet").toBe("");
  game.resolve();
  alice.choose("R");
  expect(alice.manaPool, "The mana comes when it resolves").toBe("{R}");
  expect(alice.cards("hand"), "So does the card").toEqual(["Shock", "Wastes"]);
});
