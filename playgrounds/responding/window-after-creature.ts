import { expect, scenario } from "judgecall";

export const about = "Mogg Fanatic";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fanatic = alice.put("hand", "Mogg Fanatic");
  bob.put("hand", "Shock");

  alice.cast(fanatic);
  game.resolve();
  expect(game.priority, "The Fanatic has resolved, and Alice acts first").toBe(alice);

  alice.activate(fanatic, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "She uses it before Bob can cast Shock").toBe(19);
});
