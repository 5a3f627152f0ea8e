import { expect, scenario } from "judgecall";

export const about = "Fathom Mage";

export const anyCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const mage = alice.put("battlefield", "Fathom Mage");

  alice.cast(alice.put("hand", "Dragonscale Boon"), { targets: [mage] });
  game.resolve();
  expect(game.stack, "A spell puts two counters on at once, and the Mage triggers twice").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely(true);
  expect(alice.cards("hand"), "Alice draws two cards").toHaveLength(2);
});

export const entersWithCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Master Biomancer");

  alice.cast(alice.put("hand", "Fathom Mage"));
  game.resolveAll();
  game.chooseFreely(true);
  expect(alice.cards("hand"), "The Biomancer has it enter with two counters, so Alice draws two cards").toHaveLength(2);
});
