import { expect, scenario } from "judgecall";

export const about = "Reanimate";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const wurm = bob.put("graveyard", "Craw Wurm");
  const ring = alice.put("battlefield", "Sol Ring");
  carol.put("battlefield", "Mountain");
  const reanimate = alice.put("hand", "Reanimate");
  const lightningBolt = carol.put("hand", "Lightning Bolt");

  alice.life = 9;
  alice.cast(reanimate, { targets: [wurm] });
  game.resolveAll();
  carol.cast(lightningBolt, { targets: [alice] });
  game.resolveAll();
  expect([alice.lost, ring.exists], "Alice loses, and her own cards leave the game with her").toEqual([true, false]);
  expect(wurm.zone, "Bob's Wurm is exiled").toBe("exile");
});
