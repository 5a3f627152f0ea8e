import { expect, scenario } from "judgecall";

export const about = "Entity Tracker";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const cards = alice.setLibrary(["Entity Tracker", "Glorious Anthem", "Propaganda", "Forest", "Island"]);

  alice.cast(wave, { x: 3 });
  game.resolve();
  alice.choose(cards.slice(0, 3));
  game.resolveAll();
  expect(alice.cards("hand"), "The Tracker enters with two enchantments, and Alice draws two").toHaveLength(2);
});
