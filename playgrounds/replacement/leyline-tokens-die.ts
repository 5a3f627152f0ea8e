import { expect, scenario } from "judgecall";

export const about = "Leyline of the Void";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Leyline of the Void");
  bob.put("battlefield", "Zulaport Cutthroat");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });
  const shock = alice.put("hand", "Shock");
  const secondShock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.life], "The card is exiled, and the Cutthroat doesn't trigger").toEqual(["exile", 20]);

  alice.cast(secondShock, { targets: [token] });
  game.resolveAll();
  expect(alice.life, "The token dies, and it does").toBe(19);
});
