import { expect, scenario } from "judgecall";

export const about = "Erebos, God of the Dead";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhox Faithmender");
  bob.put("battlefield", "Erebos, God of the Dead");
  const healingSalve = alice.put("hand", "Healing Salve");

  alice.cast(healingSalve, { targets: [alice], modes: [0] });
  game.resolveAll();
  expect(alice.life, "Alice can't gain life, so the Faithmender has nothing to double").toBe(20);
});
