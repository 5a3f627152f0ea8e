import { expect, scenario } from "judgecall";

export const about = "Heliod, Sun-Crowned";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const ballista = alice.put("battlefield", "Walking Ballista", { counters: { "+1/+1": 2 } });

  alice.activate(heliod, { targets: [ballista] });
  game.resolveAll();
  alice.activate(ballista, { targets: [bob], ability: 1 });
  game.resolveAll();
  alice.choose(ballista);
  expect(bob.life, "Bob is dealt 1 damage").toBe(19);
  expect(ballista.counters("+1/+1"), "The Ballista is back at two counters, ready to go again").toBe(2);
});
