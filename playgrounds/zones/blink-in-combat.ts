import { expect, scenario } from "judgecall";

export const about = "Cloudshift";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.attack(giant);
  alice.cast(cloudshift, { targets: [giant] });
  game.resolveAll();
  game.advanceTo("postcombat main");
  expect(
    [bob.life, giant.tapped, giant.summoningSick],
    "The Giant deals no damage, and is untapped and summoning sick",
  ).toEqual([20, false, true]);
});
