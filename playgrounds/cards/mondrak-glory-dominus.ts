import { expect, scenario } from "judgecall";

export const about = "Mondrak, Glory Dominus";

export const tappedAndAttacking = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mondrak, Glory Dominus");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const last = alice.card("Human Token", "battlefield", 3);
  expect([last.tapped, last.attacking], "The Garrison's fourth Human is tapped and attacking").toEqual([true, true]);
  game.advanceTo("end of combat");
  expect(bob.life, "The Garrison and all four Humans hit Bob").toBe(14);
});

export const countersToo = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mondrak, Glory Dominus");
  const summoning = alice.put("hand", "Fractal Summoning");

  alice.cast(summoning, { x: 3 });
  game.resolveAll();
  const first = alice.card("Fractal Token");
  const second = alice.card("Fractal Token", "battlefield", 1);
  expect([first.counters("+1/+1"), second.counters("+1/+1")], "Both Fractals get three counters").toEqual([3, 3]);
});
