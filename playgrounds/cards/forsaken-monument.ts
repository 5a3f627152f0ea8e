import { expect, scenario } from "judgecall";

export const about = "Forsaken Monument";

export const animatedLand = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Forsaken Monument");
  const forest = alice.put("battlefield", "Forest");

  alice.cast(alice.put("hand", "Animate Land"), { targets: [forest] });
  game.resolveAll();
  expect(forest.colors, "The Forest is colorless, though it makes green mana").toEqual([]);
  expect([forest.power, forest.toughness], "As a 3/3 creature it gets +2/+2").toEqual([5, 5]);
});

export const landsArentSpells = scenario(({ game, alice }) => {
  alice.put("battlefield", "Forsaken Monument");

  alice.play(alice.put("hand", "Wastes"));
  game.resolveAll();
  expect(alice.life, "Playing a colorless land gains Alice nothing").toBe(20);
  alice.cast(alice.put("hand", "Ornithopter"));
  game.resolveAll();
  expect(alice.life, "Casting Ornithopter gains her 2").toBe(22);
});
