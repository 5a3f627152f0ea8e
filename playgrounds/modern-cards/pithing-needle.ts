import { expect, scenario } from "judgecall";

export const about = "Pithing Needle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const needle = alice.put("hand", "Pithing Needle");
  const delta = bob.put("battlefield", "Polluted Delta");

  alice.cast(needle);
  game.resolveAll();
  alice.choose("Polluted Delta");
  expect(bob.canActivate(delta), "Bob can't activate Polluted Delta").toBe(false);
});
