import { expect, scenario } from "judgecall";

export const about = "Rancor";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const rancor = alice.put("hand", "Rancor");
  const shock = bob.put("hand", "Shock");

  alice.cast(rancor, { targets: [bears] });
  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect(rancor.zone, "Rancor never reached the battlefield, so it doesn't return").toBe("graveyard");
});
