import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Shock";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Goblin Electromancer");
  const shock = alice.put("hand", "Shock");

  expectIllegal(() => alice.cast(shock, { targets: [bob] }), "601.2h", "Shock isn't free");

  alice.addMana("{R}");
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect([alice.manaPool, bob.life], "It takes the red mana as usual").toEqual(["", 18]);
});
