import { expect, scenario } from "judgecall";

export const about = "Torpor Orb";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Torpor Orb");
  bob.put("battlefield", "Soul Warden");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 2 });
  game.resolveAll();
  expect(ballista.counters("+1/+1"), "Walking Ballista enters with its counters").toBe(2);
  expect(bob.life, "Soul Warden doesn't trigger").toBe(20);
});
