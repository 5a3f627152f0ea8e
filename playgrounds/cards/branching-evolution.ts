import { expect, scenario } from "judgecall";

export const about = "Branching Evolution";

export const entering = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Branching Evolution");
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 3 });
  game.resolveAll();
  expect(ballista.counters("+1/+1"), "Cast for X = 3, the Ballista enters with six counters").toBe(6);
});

export const youOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const evolution = alice.put("battlefield", "Branching Evolution");
  const vorinclex = bob.put("battlefield", "Vorinclex, Monstrous Raider");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const first = alice.put("hand", "Battlegrowth");
  const second = alice.put("hand", "Battlegrowth");

  alice.cast(first, { targets: [bears] });
  game.resolve();
  alice.choose(evolution);
  expect(bears.counters("+1/+1"), "Alice doubles one counter before Bob's Vorinclex halves it, and keeps one").toBe(1);

  alice.cast(second, { targets: [giant] });
  game.resolve();
  alice.choose(vorinclex);
  expect(giant.counters("+1/+1"), "In the other order she gets none").toBe(0);
});

export const several = scenario(({ game, alice }) => {
  alice.put("battlefield", "Branching Evolution");
  alice.put("battlefield", "Branching Evolution");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  bears.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(bears.counters("+1/+1"), "With two, one counter becomes four").toBe(4);

  alice.put("battlefield", "Branching Evolution");
  giant.addCounters("+1/+1", 1, { asEffect: true });
  game.chooseFreely();
  expect(giant.counters("+1/+1"), "With three, it becomes eight").toBe(8);
});
