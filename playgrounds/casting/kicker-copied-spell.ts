import { expect, scenario } from "judgecall";

export const about = "Lithoform Engine";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const titan = alice.put("hand", "Kavu Titan");
  const burst = alice.put("hand", "Burst Lightning");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(titan, { kicked: true });
  alice.activate(engine, { targets: [titan], ability: 2 });
  game.resolve();
  game.resolve();
  const token = alice.card("Kavu Titan", "battlefield");
  expect([token.token, token.counters("+1/+1")], "The copy of the kicked Titan spell becomes a kicked token").toEqual([
    true,
    3,
  ]);

  game.resolveAll();
  alice.cast(burst, { targets: [bob], kicked: true });
  alice.cast(twincast, { targets: [burst] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Burst Lightning and its copy each deal the kicked 4").toBe(12);
});
