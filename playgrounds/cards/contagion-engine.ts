import { expect, scenario } from "judgecall";

export const about = "Contagion Engine";

export const noPause = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Contagion Engine");
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "-1/-1": 1 } });
  const growth = bob.put("hand", "Giant Growth");

  alice.activate(engine);
  game.resolve();
  alice.choose([giant]);
  expect(
    [giant.counters("-1/-1"), game.isLegal(() => bob.cast(growth, { targets: [giant] }))],
    "After the first, Bob can't cast Giant Growth",
  ).toEqual([2, false]);
  alice.choose([giant]);
  expect(giant.zone, "The second kills the Giant").toBe("graveyard");
});
