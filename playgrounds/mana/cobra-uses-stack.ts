import { expect, scenario } from "judgecall";

export const about = "Lotus Cobra";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Lotus Cobra");
  const forest = alice.put("hand", "Forest");
  bob.put("battlefield", "Island");
  const stifle = bob.put("hand", "Stifle");

  alice.play(forest);
  expect(game.stack.length, "The Cobra's trigger goes on the stack").toBe(1);
  bob.cast(stifle, { targets: game.stack });
  game.resolveAll();
  expect(alice.manaPool, "Bob responds with Stifle, and Alice never gets the mana").toBe("");
});
