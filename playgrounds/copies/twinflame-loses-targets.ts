import { expect, scenario } from "judgecall";

export const about = "Twinflame";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const giant = alice.put("battlefield", "Hill Giant");
  const twinflame = alice.put("hand", "Twinflame");
  const shock = bob.put("hand", "Shock");
  const secondTwinflame = alice.put("hand", "Twinflame");
  const lightningBolt = bob.put("hand", "Lightning Bolt");

  alice.cast(twinflame, { targets: [visionary, giant] });
  bob.cast(shock, { targets: [visionary] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The Giant is copied, and the dead Visionary isn't").toEqual([
    "Hill Giant",
    "Hill Giant",
  ]);

  alice.cast(secondTwinflame, { targets: [giant] });
  bob.cast(lightningBolt, { targets: [giant] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "With its only target gone, the second Twinflame does nothing").toEqual([
    "Hill Giant",
  ]);
});
