import { expect, scenario } from "judgecall";

export const about = "Teferi's Protection";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const farewell = alice.put("hand", "Farewell");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = bob.put("graveyard", "Shock");
  const protection = bob.put("hand", "Teferi's Protection");

  alice.cast(farewell, { modes: [1, 3] });
  bob.cast(protection);
  game.resolveAll();
  expect(bears.zone, "The phased-out Bears aren't exiled").toBe("battlefield");
  expect(shock.zone, "Bob's graveyard is").toBe("exile");
});
