import { expect, scenario } from "judgecall";

export const about = "Cultivate";

export const onlyOneLand = scenario(({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  const cultivate = alice.put("hand", "Cultivate");

  alice.cast(cultivate);
  game.resolve();
  alice.choose([forest]);
  expect([forest.zone, forest.tapped], "The one land that Alice finds enters tapped").toEqual(["battlefield", true]);
  expect(alice.cards("hand"), "Nothing goes to her hand").toEqual([]);
});
