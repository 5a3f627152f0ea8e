import { expect, scenario } from "judgecall";

export const about = "Ranger-Captain of Eos";

export const notACounterspell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const captain = alice.put("battlefield", "Ranger-Captain of Eos");
  const shock = bob.put("hand", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");
  const helix = bob.put("hand", "Lightning Helix");

  bob.cast(shock, { targets: [alice] });
  alice.activate(captain);
  bob.cast(bolt, { targets: [alice] });
  game.resolveAll();
  expect(alice.life, "Both the Shock from before and the Bolt cast in response resolve").toBe(15);
  expect(bob.canCast(helix), "Only afterward is Bob unable to cast his Helix").toBe(false);
});
