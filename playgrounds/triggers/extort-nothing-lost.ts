import { expect, scenario } from "judgecall";

export const about = "Syndic of Tithes";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Syndic of Tithes");
  const bears = alice.put("hand", "Grizzly Bears");
  bob.put("battlefield", "Platinum Emperion");

  alice.cast(bears);
  game.resolve();
  alice.choose(true);
  expect([bears.zone, game.stack.length], "Extort resolves before the spell").toEqual(["stack", 1]);
  expect([alice.life, bob.life], "Bob loses no life, so Alice gains none").toEqual([20, 20]);
});
