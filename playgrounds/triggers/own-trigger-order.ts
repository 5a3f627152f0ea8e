import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const bears = alice.put("hand", "Grizzly Bears");
  bob.put("battlefield", "Soul Warden");

  alice.cast(bears);
  game.resolve();
  game.resolve();
  expect([alice.life, bob.life], "On Alice's turn, Bob's trigger resolves first").toEqual([20, 21]);

  game.resolveAll();
  expect(alice.life, "Then hers does").toBe(21);
});
