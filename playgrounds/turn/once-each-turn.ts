import { expect, scenario } from "judgecall";

export const about = "Basking Rootwalla";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rootwalla = alice.put("battlefield", "Basking Rootwalla");

  alice.activate(rootwalla);
  game.resolveAll();
  expect(alice.canActivate(rootwalla), "Alice can't pump it again this turn").toBe(false);

  game.advanceTo("upkeep", bob);
  alice.activate(rootwalla);
  game.resolveAll();
  expect(rootwalla.power, "She can on Bob's turn").toBe(3);
});
