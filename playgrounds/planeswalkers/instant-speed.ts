import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.cast(bolt, { targets: [jace] });
  expectIllegal(() => bob.activate(jace, { ability: 0 }), "606.3", "Bob can't add loyalty in response");

  game.resolveAll();
  expect(jace.zone, "Jace dies").toBe("graveyard");
});
