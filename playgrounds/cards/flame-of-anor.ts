import { expect, scenario } from "judgecall";

export const about = "Flame of Anor";

export const wizardLeaves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wizard = alice.put("battlefield", "Prodigal Sorcerer");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.cast(alice.put("hand", "Flame of Anor"), { modes: [0, 1], targets: [alice, ring] });
  bob.cast(bob.put("hand", "Shock"), { targets: [wizard] });
  game.resolveAll();
  expect(
    [wizard.zone, alice.cards("hand").length, ring.zone],
    "With her Wizard dead, Alice still draws two and destroys the Ring",
  ).toEqual(["graveyard", 2, "graveyard"]);
});
