import { expect, scenario } from "judgecall";

export const about = "Sheoldred, the Apocalypse";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", alice);
  alice.life = 2;
  alice.put("battlefield", "Sheoldred, the Apocalypse");
  bob.put("battlefield", "Sheoldred, the Apocalypse");

  game.advanceTo("draw");
  game.resolveAll();
  expect(game.winner, "Bob's trigger resolves first, and Alice loses at 0 life").toBe(bob);
});
