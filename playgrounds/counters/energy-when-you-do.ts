import { expect, scenario } from "judgecall";

export const about = "Guide of Souls";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Guide of Souls");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const shock = bob.put("hand", "Shock");

  alice.addCounters("energy", 3);
  alice.attack(bears, giant);
  game.resolve();
  alice.choose(true);
  alice.choose(bears);
  expect(game.stack[0]?.targets, 'With "when you do", a new trigger is on the stack with its target chosen').toEqual([
    bears,
  ]);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, alice.counters("energy")], "Bob responds, and the energy is wasted").toEqual(["graveyard", 0]);
});
