import { expect, scenario } from "judgecall";

export const about = "Unsummon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const soldier = alice.put("battlefield", "1/1 white Soldier creature token");
  const unsummon = bob.put("hand", "Unsummon");

  bob.cast(unsummon, { targets: [soldier] });
  game.resolveAll();
  expect([soldier.exists, alice.cards("hand")], "The token is gone for good").toEqual([false, []]);
});
