import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Endless One";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const small = alice.put("hand", "Endless One");
  const large = alice.put("hand", "Endless One");
  const stroke = bob.put("hand", "Disdainful Stroke");

  alice.cast(small, { x: 3 });
  expectIllegal(
    () => bob.cast(stroke, { targets: [small] }),
    "601.2c",
    "With X = 3 the spell is too small for the Stroke",
  );
  game.resolve();
  expect([small.power, small.manaValue], "It enters as a 3/3 with mana value 0").toEqual([3, 0]);

  alice.cast(large, { x: 4 });
  bob.cast(stroke, { targets: [large] });
  game.resolveAll();
  expect(large.zone, "With X = 4 it is countered").toBe("graveyard");
});
