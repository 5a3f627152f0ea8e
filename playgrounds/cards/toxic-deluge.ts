import { expect, scenario } from "judgecall";

export const about = "Toxic Deluge";

export const laterCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");
  const vault = alice.put("battlefield", "Mutavault");
  const deluge = alice.put("hand", "Toxic Deluge");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(deluge, { x: 2 });
  game.resolve();
  expect([giant.toughness, angel.toughness], "Both players' creatures get -2/-2").toEqual([1, 2]);
  alice.cast(bears);
  alice.activate(vault, { ability: 1 });
  game.resolveAll();
  expect(bears.toughness, "Bears that are cast afterward are 2/2").toBe(2);
  expect(vault.toughness, "So is a Mutavault that is animated afterward").toBe(2);
});

export const castForFree = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Omniscience");
  const giant = bob.put("battlefield", "Hill Giant");
  const deluge = alice.put("hand", "Toxic Deluge");

  alice.cast(deluge, { using: "free", x: 3 });
  expect([deluge.manaSpent, alice.life], "Alice pays no mana, but chooses 3 for X and pays 3 life").toEqual([0, 17]);
  game.resolve();
  expect(giant.zone, "The Giant gets -3/-3 and dies").toBe("graveyard");
});
