import { expect, scenario } from "judgecall";

export const about = "Lightning Greaves";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const greaves = alice.put("battlefield", "Lightning Greaves");
  const first = alice.put("battlefield", "Prodigal Pyromancer", { summoningSick: true });
  const second = alice.put("battlefield", "Prodigal Pyromancer", { summoningSick: true });

  for (const pyromancer of [first, second]) {
    alice.activate(greaves, { targets: [pyromancer] });
    game.resolveAll();
    alice.activate(pyromancer, { targets: [bob] });
    game.resolveAll();
  }
  expect(bob.life, "Each new Pyromancer taps for its damage in turn").toBe(18);
});
