import { expect, scenario } from "judgecall";

export const about = "Arcane Lighthouse";

export const laterSpells = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lighthouse = alice.put("battlefield", "Arcane Lighthouse");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const defense = bob.put("hand", "Blossoming Defense");
  const guile = bob.put("hand", "Mage's Guile");

  alice.activate(lighthouse, { ability: 1 });
  game.resolveAll();
  bob.cast(defense, { targets: [bears] });
  bob.cast(guile, { targets: [bears] });
  game.resolveAll();
  expect(
    [bears.power, bears.has("hexproof"), bears.has("shroud")],
    "The Bears get +2/+2, but neither hexproof nor shroud",
  ).toEqual([4, false, false]);
});

export const staticResumes = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lighthouse = alice.put("battlefield", "Arcane Lighthouse");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Alpha Authority", { attachedTo: bears });

  alice.activate(lighthouse, { ability: 1 });
  game.resolveAll();
  expect(bears.has("hexproof"), "This turn, the Aura gives no hexproof").toBe(false);
  game.advanceTo("upkeep", bob);
  expect(bears.has("hexproof"), "Next turn it does again").toBe(true);
});

export const laterCreatures = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lighthouse = alice.put("battlefield", "Arcane Lighthouse");
  const early = bob.put("battlefield", "Gladecover Scout");
  const given = alice.put("battlefield", "Slippery Bogle");
  const donate = alice.put("hand", "Donate");

  alice.activate(lighthouse, { ability: 1 });
  game.resolveAll();
  const late = bob.put("battlefield", "Gladecover Scout", { asEffect: true });
  alice.cast(donate, { targets: [bob, given] });
  game.resolveAll();
  expect(
    [early.has("hexproof"), late.has("hexproof")],
    "Bob's first Scout loses hexproof, and one that enters later keeps it",
  ).toEqual([false, true]);
  expect([given.controller, given.has("hexproof")], "So does the Bogle that Alice gives him").toEqual([bob, true]);
});
