import { expect, scenario } from "judgecall";

export const about = "Endless One";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const one = alice.put("hand", "Endless One");
  const cloudshift = alice.put("hand", "Cloudshift");

  alice.cast(one, { x: 5 });
  game.resolve();
  expect(one.counters("+1/+1"), "Cast with X = 5, it enters with five counters").toBe(5);

  alice.cast(cloudshift, { targets: [one] });
  game.resolveAll();
  expect(one.zone, "Blinked, it returns as a 0/0 and dies").toBe("graveyard");
});
