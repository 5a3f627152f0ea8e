import { expect, scenario } from "judgecall";

export const about = "Teapot Slinger";

export const manaSpentBefore = scenario(({ game, alice, bob }) => {
  game.supplyMana();

  alice.cast(alice.put("hand", "Teapot Slinger"));
  game.resolveAll();
  alice.cast(alice.put("hand", "Hill Giant"));
  game.resolveAll();
  expect(bob.life, "The Slinger itself took Alice's first four mana, so it can't trigger this turn").toBe(20);

  game.advanceTo("precombat main", alice);
  alice.cast(alice.put("hand", "Hill Giant"));
  game.resolveAll();
  expect(bob.life, "Next turn, four mana triggers it").toBe(18);
});

export const oncePerTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teapot Slinger");

  alice.cast(alice.put("hand", "Divination"));
  game.resolveAll();
  expect(bob.life, "Three mana triggers nothing").toBe(20);
  alice.cast(alice.put("hand", "Sol Ring"));
  game.resolveAll();
  expect(bob.life, "One more deals Bob 2").toBe(18);
  alice.cast(alice.put("hand", "Hill Giant"));
  game.resolveAll();
  expect(bob.life, "Another four deals no more").toBe(18);
});

export const actuallySpent = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Teapot Slinger");
  const medallion = alice.put("battlefield", "Ruby Medallion");

  alice.cast(alice.put("hand", "Hill Giant"));
  game.resolveAll();
  expect(bob.life, "A four-mana Giant discounted to three doesn't trigger it").toBe(20);

  medallion.destroy();
  game.advanceTo("precombat main", alice);
  alice.cast(alice.put("hand", "Mulldrifter"), { using: "evoke" });
  expect(game.stack, "Nor does a five-mana Mulldrifter evoked for three").toHaveLength(1);
  game.resolve();
  game.chooseFreely();

  game.advanceTo("precombat main", alice);
  alice.cast(alice.put("hand", "Kavu Titan"), { kicked: true });
  game.resolveAll();
  expect(bob.life, "A two-mana Titan kicked for five does").toBe(18);
});
