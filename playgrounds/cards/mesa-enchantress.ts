import { expect, scenario } from "judgecall";

export const about = "Mesa Enchantress";

export const onlyCastSpells = scenario(({ game, alice }) => {
  game.supplyMana();
  const enchantress = alice.put("battlefield", "Mesa Enchantress");
  const anthem = alice.put("graveyard", "Glorious Anthem");

  alice.cast(alice.put("hand", "Replenish"));
  game.resolve();
  expect([anthem.zone, game.stack], "Replenish returns the Anthem without triggering the Enchantress").toEqual([
    "battlefield",
    [],
  ]);
  alice.cast(alice.put("hand", "Exploration"));
  expect(game.stack[0]?.source, "Casting Exploration does trigger her").toBe(enchantress);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mesa Enchantress");
  const anthem = alice.put("hand", "Glorious Anthem");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(anthem);
  bob.cast(counterspell, { targets: [anthem] });
  game.resolveAll();
  alice.choose(true);
  expect([anthem.zone, alice.cards("hand").length], "The Anthem is countered, and Alice draws anyway").toEqual([
    "graveyard",
    1,
  ]);
});

export const drawComesFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mesa Enchantress");
  const anthem = alice.put("hand", "Glorious Anthem");

  alice.cast(anthem);
  game.resolve();
  alice.choose(true);
  expect(
    [anthem.zone, alice.cards("hand").length],
    "Alice has her card while the Anthem is still on the stack",
  ).toEqual(["stack", 1]);
});
