import { expect, scenario } from "judgecall";

export const about = "Heliod, Sun-Crowned";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const ballista = alice.put("battlefield", "Walking Ballista", { counters: { "+1/+1": 1 } });

  alice.activate(heliod, { targets: [ballista] });
  game.resolveAll();
  alice.activate(ballista, { targets: [bob], ability: 1 });
  expect(ballista.zone, "The Ballista dies as soon as Alice has paid").toBe("graveyard");

  game.resolveAll();
  expect(alice.life, "She gains 1 life, and the loop is over").toBe(21);
});
