import { expect, scenario } from "judgecall";

export const about = "Darksteel Forge";

export const damageStaysMarked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forge = alice.put("battlefield", "Darksteel Forge");
  const thopter = alice.put("battlefield", "Ornithopter");

  bob.cast(bob.put("hand", "Shock"), { targets: [thopter] });
  game.resolve();
  expect([thopter.zone, thopter.damage], "Ornithopter survives Shock, with 2 damage marked").toEqual([
    "battlefield",
    2,
  ]);
  bob.cast(bob.put("hand", "Boomerang"), { targets: [forge] });
  game.resolve();
  expect(thopter.zone, "When the Forge leaves that turn, the damage destroys it").toBe("graveyard");
});
