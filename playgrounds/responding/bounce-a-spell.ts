import { expect, scenario } from "judgecall";

export const about = "Abrupt Decay";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const decay = alice.put("hand", "Abrupt Decay");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const cloudshift = bob.put("hand", "Cloudshift");

  alice.cast(decay, { targets: [bears] });
  bob.cast(cloudshift, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Abrupt Decay loses its target").toBe("battlefield");
});
