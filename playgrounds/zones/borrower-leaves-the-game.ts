import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  carol.put("battlefield", "Mountain");
  const actOfTreason = alice.put("hand", "Act of Treason");
  const lightningBolt = carol.put("hand", "Lightning Bolt");

  alice.life = 3;
  alice.cast(actOfTreason, { targets: [wurm] });
  game.resolveAll();
  expect(wurm.controller, "Alice has borrowed the Wurm").toBe(alice);

  carol.cast(lightningBolt, { targets: [alice] });
  game.resolveAll();
  expect([wurm.zone, wurm.controller], "When she loses, Bob has it back").toEqual(["battlefield", bob]);
});
