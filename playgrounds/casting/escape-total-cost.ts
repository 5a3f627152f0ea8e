import { expect, scenario } from "judgecall";

export const about = "Underworld Breach";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Underworld Breach");
  for (let count = 0; count < 2; count++) alice.put("battlefield", "Goblin Electromancer");
  bob.put("battlefield", "Sphere of Resistance");
  const burst = alice.put("graveyard", "Burst Lightning");
  for (let count = 0; count < 3; count++) alice.put("graveyard", "Mountain");
  alice.addMana("{R}{4}");

  alice.cast(burst, { targets: [bob], using: "escape", kicked: true });
  expect(alice.manaPool, "One to escape, plus four for kicker and one tax, less two: Alice pays four of her five").toBe(
    "{C}",
  );
  expect(burst.manaValue, "The escaped spell's mana value is still 1").toBe(1);

  game.resolveAll();
  expect(bob.life, "It is kicked").toBe(16);
});
