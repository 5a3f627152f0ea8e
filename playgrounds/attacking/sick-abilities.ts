import { expect, scenario } from "judgecall";

export const about = "Mogg Fanatic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fanatic = alice.put("hand", "Mogg Fanatic");

  alice.cast(fanatic);
  game.resolveAll();
  alice.activate(fanatic, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Fanatic is sacrificed on the turn it was cast").toBe(19);
});
