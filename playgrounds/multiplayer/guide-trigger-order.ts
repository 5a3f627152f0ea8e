import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export default scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Soul Warden");
  carol.put("battlefield", "Soul Warden");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolve();
  expect(
    game.stack.map((ability) => ability.controller),
    "In Alice's turn, Carol's trigger is on top, then Bob's, then Alice's",
  ).toEqual([carol, bob, alice]);

  game.resolve();
  expect(carol.life, "Carol gains her life first").toBe(21);
  expect(alice.life, "Alice is still waiting for hers").toBe(20);
});
