import { expect, scenario } from "judgecall";

export const about = "Blood Artist";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Blood Artist");
  alice.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");
  bob.put("battlefield", "Hill Giant");

  alice.cast(wrath);
  game.resolve();
  alice.choose(bob);
  alice.choose(bob);
  alice.choose(bob);
  game.resolveAll();
  expect([alice.life, bob.life], "Three creatures die together, and Bob is drained three times").toEqual([23, 17]);
});
