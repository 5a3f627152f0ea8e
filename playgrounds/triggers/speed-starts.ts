import { expect, scenario } from "judgecall";

export const about = "Samut, the Driving Force";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const treason = alice.put("hand", "Act of Treason");
  const samut = bob.put("battlefield", "Samut, the Driving Force");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(treason, { targets: [samut] });
  expect(giant.power, "Bob's Samut has given him speed 1").toBe(4);

  game.resolve();
  expect([bears.power, game.stack.length], "Alice steals Samut and has speed 1 at once, with no trigger").toEqual([
    3, 0,
  ]);
});
