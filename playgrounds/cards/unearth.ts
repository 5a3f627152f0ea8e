import { expect, scenario } from "judgecall";

export const about = "Unearth";

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Glorious Anthem");
  const hydra = alice.put("graveyard", "Voracious Hydra");

  expect(hydra.manaValue, "The Hydra costs X and two green mana, so its mana value there is 2").toBe(2);
  alice.cast(alice.put("hand", "Unearth"), { targets: [hydra] });
  game.resolve();
  game.chooseFreely();
  expect(hydra.zone, "Unearth returns it").toBe("battlefield");
});
