import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const soldier = alice.put("battlefield", "1/1 white Soldier creature token");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(cloudshift, { targets: [soldier] });
  game.resolveAll();
  expect(soldier.exists, "The exiled token is gone for good").toBe(false);
});
