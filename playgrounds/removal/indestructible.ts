import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wrath = alice.put("hand", "Wrath of God");
  const bolt = alice.put("hand", "Lightning Bolt");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(wrath);
  game.resolveAll();
  alice.cast(bolt, { targets: [myr] });
  game.resolveAll();
  expect([myr.zone, myr.damage], "The Myr survives both").toEqual(["battlefield", 3]);
});
