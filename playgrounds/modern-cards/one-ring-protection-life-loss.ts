import { expect, scenario } from "judgecall";

export const about = "The One Ring";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = alice.put("hand", "The One Ring");
  bob.put("battlefield", "Sheoldred, the Apocalypse");

  alice.cast(ring);
  game.resolveAll();
  alice.activate(ring);
  game.resolveAll();
  expect(alice.life, "Alice draws with the Ring and loses 2 life to Sheoldred, despite her protection").toBe(18);
});
