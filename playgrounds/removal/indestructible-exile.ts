import { expect, scenario } from "judgecall";

export const about = "Swords to Plowshares";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const swords = alice.put("hand", "Swords to Plowshares");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(swords, { targets: [myr] });
  game.resolveAll();
  expect(myr.zone, "The Myr is exiled").toBe("exile");
});
