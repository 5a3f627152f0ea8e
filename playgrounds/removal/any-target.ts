import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const jace = bob.put("battlefield", "Jace Beleren");
  const ring = bob.put("battlefield", "Sol Ring");

  expect(alice.canCast(bolt, { targets: [ring] }), "The Bolt can't target Sol Ring").toBe(false);

  alice.cast(bolt, { targets: [jace] });
  game.resolveAll();
  expect(jace.zone, "It can kill Jace").toBe("graveyard");
});
