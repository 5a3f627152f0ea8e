import { expect, scenario } from "judgecall";

export const about = "Reverberate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const fling = alice.put("hand", "Fling");
  const reverberate = bob.put("hand", "Reverberate");

  alice.cast(fling, { targets: [bob] });
  bob.cast(reverberate, { targets: [fling] });
  game.resolveAll();
  bob.choose(alice);
  expect(alice.life, "Bob's copy deals 3, for the Giant that Alice sacrificed").toBe(17);
  expect(bears.zone, "Bob sacrifices nothing for it").toBe("battlefield");
});
