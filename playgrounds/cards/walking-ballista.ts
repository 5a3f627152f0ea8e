import { expect, scenario } from "judgecall";

export const about = "Walking Ballista";

export const twiceX = scenario(({ game, alice }) => {
  game.supplyMana();
  const ballista = alice.put("hand", "Walking Ballista");

  alice.cast(ballista, { x: 3 });
  expect(ballista.manaSpent, "With X as 3, Alice pays six mana").toBe(6);
  game.resolve();
  expect(ballista.counters("+1/+1"), "The Ballista gets three counters").toBe(3);
});

export const damagedBallista = scenario(({ game, alice, bob }) => {
  const ballista = alice.put("battlefield", "Walking Ballista", { counters: { "+1/+1": 3 }, damage: 1 });

  alice.activate(ballista, { ability: 1, targets: [bob] });
  alice.activate(ballista, { ability: 1, targets: [bob] });
  expect(ballista.zone, "With 1 damage on it, the Ballista dies as soon as its second counter is removed").toBe(
    "graveyard",
  );
  game.resolveAll();
  expect(bob.life, "It gets only two of its three shots").toBe(18);
});

export const shrunkenBallista = scenario(({ game, alice, bob }) => {
  const ballista = alice.put("battlefield", "Walking Ballista", { counters: { "+1/+1": 3 } });
  bob.put("battlefield", "Night of Souls' Betrayal");

  alice.activate(ballista, { ability: 1, targets: [bob] });
  alice.activate(ballista, { ability: 1, targets: [bob] });
  expect(
    [ballista.zone, game.stack.length],
    "With -1/-1, it is dead after two shots, before a third can be fired",
  ).toEqual(["graveyard", 2]);
});
