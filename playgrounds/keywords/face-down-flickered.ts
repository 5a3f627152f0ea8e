import { expect, scenario } from "judgecall";

export const about = "Nightdrinker Moroii";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const hidden = alice.put("battlefield", "Nightdrinker Moroii", { faceDown: true });
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(cloudshift, { targets: [hidden] });
  game.resolveAll();
  expect([hidden.faceDown, alice.life], "Flickered, it enters face up and triggers").toEqual([false, 17]);
});
