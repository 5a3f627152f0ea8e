import { expect, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const clamp = alice.put("battlefield", "Skullclamp");
  const soldier = alice.put("battlefield", "1/1 white Soldier creature token");
  const shock = bob.put("hand", "Shock");

  alice.activate(clamp, { targets: [soldier] });
  bob.cast(shock, { targets: [soldier] });
  game.resolveAll();
  expect(alice.cards("hand").length, "The Soldier dies unequipped, and Alice draws nothing").toBe(0);
});
