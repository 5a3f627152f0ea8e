import { expect, scenario } from "judgecall";

export const about = "Analyze the Pollen";

export const notEnough = scenario(({ game, alice }) => {
  game.supplyMana();
  const pollen = alice.put("hand", "Analyze the Pollen");
  const angel = alice.put("graveyard", "Serra Angel");

  expect(
    alice.canCast(pollen, { paying: { additional: 1 } }),
    "With only five mana value in her graveyard, Alice can't collect evidence 8",
  ).toBe(false);
  angel.duplicate();
  expect(alice.canCast(pollen, { paying: { additional: 1 } }), "With ten, she can").toBe(true);
});

export const noInterference = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const crypt = bob.put("battlefield", "Tormod's Crypt");
  const forge = alice.put("graveyard", "Darksteel Forge");
  const bears = alice.put("library", "Grizzly Bears");

  alice.cast(alice.put("hand", "Analyze the Pollen"), { paying: { additional: 1 } });
  game.chooseFreely(forge);
  expect(forge.zone, "The evidence is already exiled when Bob can first act").toBe("exile");
  bob.activate(crypt, { targets: [alice] });
  game.resolveAll();
  alice.choose(bears);
  expect(bears.zone, "His Crypt is too late, and Alice finds a creature").toBe("hand");
});
