import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Underworld Charger";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charger = alice.put("graveyard", "Underworld Charger");
  for (let count = 0; count < 3; count++) alice.put("graveyard", "Swamp");
  const murder = bob.put("hand", "Murder");

  alice.cast(charger, { using: "escape" });
  game.resolveAll();
  expect(charger.zone, "An escaped creature enters the battlefield").toBe("battlefield");

  bob.cast(murder, { targets: [charger] });
  game.resolveAll();
  expect(charger.zone, "It goes back to the graveyard when it dies").toBe("graveyard");

  game.advanceTo("end");
  const glimpse = alice.put("graveyard", "Glimpse of Freedom");
  for (let count = 0; count < 4; count++) alice.put("graveyard", "Island");

  expectIllegal(
    () => alice.cast(charger, { using: "escape" }),
    "302.1",
    "Escape doesn't let a creature be cast in the end step",
  );

  alice.cast(glimpse, { using: "escape" });
  expect(glimpse.zone, "An instant can escape then").toBe("stack");
});
