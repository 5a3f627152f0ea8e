import { expect, scenario } from "judgecall";

export const about = "Everybody Lives!";

export const mayConcede = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lives = alice.put("hand", "Everybody Lives!");

  alice.cast(lives);
  game.resolveAll();
  bob.addCounters("poison", 10, { asEffect: true });
  expect(bob.lost, "Ten poison counters don't make Bob lose").toBe(false);
  bob.concede();
  expect(bob.lost, "Conceding does").toBe(true);
});
