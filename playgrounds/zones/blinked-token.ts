import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const giant = alice.put("battlefield", "Hill Giant", { tapped: true });
  const cloudshift = alice.put("hand", "Cloudshift");
  const secondCloudshift = alice.put("hand", "Cloudshift");

  alice.cast(cloudshift, { targets: [token] });
  game.resolveAll();
  expect(token.exists, "A blinked token is gone for good").toBe(false);

  alice.cast(secondCloudshift, { targets: [giant] });
  game.resolveAll();
  expect([giant.zone, giant.tapped], "A card comes back, untapped").toEqual(["battlefield", false]);
});
