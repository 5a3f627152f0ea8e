import { expect, scenario } from "judgecall";

export const about = "Arrogant Wurm";

export default scenario(({ game, alice, bob }) => {
  const looter = alice.put("battlefield", "Merfolk Looter");
  const wurm = alice.put("library", "Arrogant Wurm");
  bob.put("battlefield", "Sphere of Resistance");
  alice.put("battlefield", "Goblin Anarchomancer");
  alice.put("battlefield", "Emerald Medallion");
  const stroke = bob.put("hand", "Disdainful Stroke");
  alice.addMana("{G}{2}");

  alice.activate(looter);
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect(alice.manaPool, "Three for madness, plus one, less two: Alice pays two of her three").toBe("{C}");
  expect(wurm.manaValue, "The Wurm's mana value is still 5").toBe(5);

  game.supplyMana();
  bob.cast(stroke, { targets: [wurm] });
  game.resolveAll();
  expect(wurm.zone, "Disdainful Stroke counters it").toBe("graveyard");
});
