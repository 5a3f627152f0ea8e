import { expect, scenario } from "judgecall";

export const about = "Kambal, Consul of Allocation";

export const noncreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Kambal, Consul of Allocation");
  const thopter = alice.put("hand", "Ornithopter");
  const forest = alice.put("hand", "Forest");
  const ring = alice.put("hand", "Sol Ring");

  alice.play(forest);
  alice.cast(thopter);
  game.resolveAll();
  expect(alice.life, "A Forest and an Ornithopter cost Alice nothing").toBe(20);
  alice.cast(ring);
  game.resolveAll();
  expect(alice.life, "Sol Ring costs her 2").toBe(18);
});

export const triggerFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.life = 2;
  bob.put("battlefield", "Kambal, Consul of Allocation");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect([bob.life, bob.lost], "At 2 life, Bob gains 2 first and survives Shock").toEqual([2, false]);
});
