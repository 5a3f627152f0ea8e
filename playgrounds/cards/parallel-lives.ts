import { expect, scenario } from "judgecall";

export const about = "Parallel Lives";

export const tappedAndAttacking = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Parallel Lives");
  const garrison = alice.put("battlefield", "Hanweir Garrison");

  alice.attack(garrison);
  game.resolveAll();
  const last = alice.card("Human Token", "battlefield", 3);
  expect([last.tapped, last.attacking], "The Garrison's fourth Human is tapped and attacking").toEqual([true, true]);
  game.advanceTo("end of combat");
  expect(bob.life, "The Garrison and all four Humans hit Bob").toBe(14);
});
