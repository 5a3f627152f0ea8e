import { expect, scenario } from "judgecall";

export const about = "Sun Titan";

export const landIsZero = scenario(({ game, alice }) => {
  const forest = alice.put("graveyard", "Forest");

  expect(forest.manaValue, "The Forest has no mana cost, so its mana value is 0").toBe(0);
  alice.put("battlefield", "Sun Titan", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true);
  expect(forest.zone, "The Titan returns the Forest").toBe("battlefield");
});

export const xIsZero = scenario(({ game, alice }) => {
  const chalice = alice.put("graveyard", "Chalice of the Void");

  expect(chalice.manaValue, "In the graveyard, the Chalice's X is 0").toBe(0);
  alice.put("battlefield", "Sun Titan", { asEffect: true });
  game.resolveAll();
  game.chooseFreely(true);
  expect(chalice.zone, "The Titan returns the Chalice").toBe("battlefield");
});

export const printedCost = scenario(({ game, alice }) => {
  alice.put("battlefield", "Foundry Inspector");
  const elemental = alice.put("graveyard", "Air Elemental");
  const solemn = alice.put("graveyard", "Solemn Simulacrum");
  const knight = alice.put("graveyard", "Benalish Knight");
  alice.put("graveyard", "Grizzly Bears");

  alice.put("battlefield", "Sun Titan", { asEffect: true });
  expect(elemental.manaValue, "Air Elemental's three generic and two blue mana make 5").toBe(5);
  expect(
    game.isLegal(() => alice.choose(solemn)),
    "The Simulacrum can't return, though it would cost only three to cast",
  ).toBe(false);
  alice.choose(knight);
  game.resolveAll();
  game.chooseFreely(true);
  expect(knight.zone, "The Knight, with three mana printed on it, returns").toBe("battlefield");
});
