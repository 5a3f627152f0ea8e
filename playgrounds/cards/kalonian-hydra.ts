import { expect, scenario } from "judgecall";

export const about = "Kalonian Hydra";

export const doubling = scenario(({ game, alice }) => {
  const hydra = alice.put("battlefield", "Kalonian Hydra");

  alice.attack(hydra);
  game.resolveAll();
  expect(hydra.counters("+1/+1"), "Four counters become eight").toBe(8);
});

export const withCorpsejack = scenario(({ game, alice }) => {
  const hydra = alice.put("battlefield", "Kalonian Hydra");
  alice.put("battlefield", "Corpsejack Menace");

  alice.attack(hydra);
  game.resolveAll();
  expect(hydra.counters("+1/+1"), "The four new counters become eight, for twelve in all").toBe(12);
});
