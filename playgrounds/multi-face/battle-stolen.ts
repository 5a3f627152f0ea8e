import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Confiscate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const confiscate = bob.put("hand", "Confiscate");

  game.advanceTo("precombat main", bob);
  bob.cast(confiscate, { targets: [siege] });
  game.resolveAll();
  bob.attack([giant, siege]);
  game.advanceTo("precombat main", alice);
  expect(siege.counters("defense"), "Having taken the Siege, Bob no longer protects it, and attacks it").toBe(2);
  expectIllegal(() => alice.attack([bears, siege]), "508.1b", "Alice is its protector now");
});
