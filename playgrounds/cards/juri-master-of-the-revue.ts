import { expect, scenario } from "judgecall";

export const about = "Juri, Master of the Revue";

export const lastPower = scenario(({ game, alice, bob }) => {
  const juri = alice.put("battlefield", "Juri, Master of the Revue", { counters: { "+1/+1": 3 } });

  juri.destroy();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Juri died as a 4/4, so Bob takes 4").toBe(16);
});

export const negativePower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const juri = alice.put("battlefield", "Juri, Master of the Revue");
  const disfigure = bob.put("hand", "Disfigure");

  bob.cast(disfigure, { targets: [juri] });
  game.resolve();
  alice.choose(bob);
  game.resolveAll();
  expect(bob.life, "Juri died with power -1, so Bob's life doesn't change").toBe(20);
});

export const needsAnOutlet = scenario(({ game, alice }) => {
  const juri = alice.put("battlefield", "Juri, Master of the Revue");
  const petal = alice.put("battlefield", "Lotus Petal");
  expect(alice.canActivate(juri), "Juri has no ability to sacrifice things with").toBe(false);

  alice.activate(petal);
  alice.choose("R");
  game.resolveAll();
  expect(juri.counters("+1/+1"), "Lotus Petal sacrifices itself, and Juri grows").toBe(1);
});
