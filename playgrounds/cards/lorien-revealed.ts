import { expect, scenario } from "judgecall";

export const about = "Lórien Revealed";

export const isCycling = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Lórien Revealed");
  const second = alice.put("hand", "Lórien Revealed");
  alice.put("battlefield", "Drannith Healer");

  alice.activate(first);
  game.resolveAll();
  game.chooseFreely();
  expect(alice.life, "Drannith Healer sees the card cycled").toBe(21);
  bob.put("battlefield", "Stabilizer");
  expect(alice.canActivate(second), "Stabilizer stops Alice from islandcycling another").toBe(false);
});
