import { expect, scenario } from "judgecall";

export const about = "Blood Artist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const artist = alice.put("battlefield", "Blood Artist");
  alice.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");
  bob.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.cast(wrath);
  bob.cast(shock, { targets: [artist] });
  game.resolve();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Killed in response, the Artist triggers only for itself").toBe(19);
});
