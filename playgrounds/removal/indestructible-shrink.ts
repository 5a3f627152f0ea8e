import { expect, scenario } from "judgecall";

export const about = "Disfigure";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const disfigure = alice.put("hand", "Disfigure");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(disfigure, { targets: [myr] });
  game.resolveAll();
  expect(myr.zone, "With -2/-2, the Myr dies").toBe("graveyard");
});
