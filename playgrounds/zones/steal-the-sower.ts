import { expect, scenario } from "judgecall";

export const about = "Sower of Temptation";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const sower = alice.put("hand", "Sower of Temptation");
  const controlMagic = bob.put("hand", "Control Magic");
  const shock = bob.put("hand", "Shock");

  alice.cast(sower);
  game.resolveAll();
  alice.choose(wurm);
  game.advanceTo("precombat main", bob);
  bob.cast(controlMagic, { targets: [sower] });
  game.resolveAll();
  expect([sower.controller, wurm.controller], "Bob takes the Sower, but Alice keeps the Wurm").toEqual([bob, alice]);

  bob.cast(shock, { targets: [sower] });
  game.resolveAll();
  expect(wurm.controller, "The Wurm returns only when the Sower leaves").toBe(bob);
});
