import { expect, scenario } from "judgecall";

export const about = "Blood Artist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Blood Artist");
  const soldier = alice.put("battlefield", "1/1 white Soldier creature token");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [soldier] });
  game.resolveAll();
  alice.choose(bob);
  game.resolveAll();
  expect([bob.life, soldier.exists], "Blood Artist triggers, and the token is gone").toEqual([19, false]);
});
