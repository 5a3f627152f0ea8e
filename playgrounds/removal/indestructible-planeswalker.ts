import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Avacyn, Angel of Hope");
  const jace = alice.put("battlefield", "Jace Beleren");
  const bolt = bob.put("hand", "Lightning Bolt");

  bob.cast(bolt, { targets: [jace] });
  game.resolveAll();
  expect(jace.zone, "The indestructible Jace dies to the Bolt").toBe("graveyard");
});
