import { expect, scenario } from "judgecall";

export const about = "Scourge of Valkas";

export const dragonLeaves = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Scourge of Valkas");

  const dragon = alice.put("battlefield", "Shivan Dragon", { asEffect: true, counters: { lifelink: 1 } });
  alice.choose(bob);
  dragon.destroy();
  game.resolve();
  expect(bob.life, "The new Dragon dies in response, and Bob is still dealt 1 for the Dragon that is left").toBe(19);
  expect(alice.life, "The dead Dragon is what deals it, so its lifelink gains Alice 1").toBe(21);
});
