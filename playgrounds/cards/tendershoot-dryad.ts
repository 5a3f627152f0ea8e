import { expect, scenario } from "judgecall";

export const about = "Tendershoot Dryad";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const dryad = alice.put("battlefield", "Tendershoot Dryad");
  alice.hasCitysBlessing = true;

  game.advanceTo("draw", bob);
  const saproling = alice.card("Saproling Token");
  bob.cast(bob.put("hand", "Shock"), { targets: [saproling] });
  game.resolveAll();
  expect(saproling.exists, "As a 3/3, the Saproling survives Shock").toBe(true);
  bob.cast(bob.put("hand", "Shock"), { targets: [dryad] });
  game.resolveAll();
  expect(saproling.exists, "Without the Dryad, that damage kills it").toBe(false);
});

export const tenthPermanent = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Tendershoot Dryad");
  const bond = alice.put("battlefield", "Elemental Bond");
  alice.put("battlefield", "Mentor of the Meek");
  for (let count = 0; count < 6; count++) alice.put("battlefield", "Forest");

  game.advanceTo("upkeep", bob);
  game.resolve();
  expect(
    game.stack.map((item) => item.source),
    "The Saproling is Alice's tenth permanent and enters as a 3/3, so the Bond triggers and the Mentor doesn't",
  ).toEqual([bond]);
});
