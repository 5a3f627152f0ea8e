import { expect, scenario } from "judgecall";

export const about = "Etherium Sculptor";

export const genericOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Etherium Sculptor");
  const strix = alice.put("hand", "Baleful Strix");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(ring);
  expect(ring.manaSpent, "Sol Ring's generic cost drops to nothing").toBe(0);
  game.resolveAll();
  alice.cast(strix);
  expect(strix.manaSpent, "Baleful Strix still costs both its colored mana").toBe(2);
});

export const totalCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Etherium Sculptor");
  const stone = alice.put("hand", "Mind Stone");
  const chalice = alice.put("hand", "Everflowing Chalice");

  alice.cast(stone);
  expect([stone.manaSpent, stone.manaValue], "Mind Stone costs one mana, but its mana value is still 2").toEqual([
    1, 2,
  ]);
  game.resolveAll();
  alice.cast(chalice, { kicked: 1 });
  expect(chalice.manaSpent, "The discount comes off the Chalice's kicker").toBe(1);
});

export const alternativeCost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Etherium Sculptor");
  alice.put("battlefield", 'Henzie "Toolbox" Torre');
  const solemn = alice.put("hand", "Solemn Simulacrum");

  alice.cast(solemn, { using: "blitz" });
  expect(solemn.manaSpent, "The Simulacrum's four-mana blitz cost drops to three").toBe(3);
});
