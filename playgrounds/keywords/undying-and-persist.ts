import { expect, scenario } from "judgecall";

export const about = "Young Wolf";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wolf = alice.put("battlefield", "Young Wolf");
  const shock = bob.put("hand", "Shock");
  const second = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [wolf] });
  game.resolveAll();
  expect([wolf.zone, wolf.power], "The Wolf returns as a 2/2").toEqual(["battlefield", 2]);

  bob.cast(second, { targets: [wolf] });
  game.resolveAll();
  expect(wolf.zone, "The second time, it stays dead").toBe("graveyard");
});
