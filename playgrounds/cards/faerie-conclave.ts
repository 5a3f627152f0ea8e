import { expect, scenario } from "judgecall";

export const about = "Faerie Conclave";

export const animatedAgain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const conclave = alice.put("battlefield", "Faerie Conclave", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Glorious Anthem");
  const growth = alice.put("hand", "Giant Growth");
  const diminish = bob.put("hand", "Diminish");

  alice.activate(conclave, { ability: 1 });
  game.resolveAll();
  alice.cast(growth, { targets: [conclave] });
  bob.cast(diminish, { targets: [conclave] });
  game.resolveAll();
  expect(
    [conclave.basePower, conclave.power],
    "Diminish makes it a base 1/1, with +5/+5 from the counter, the Anthem and Giant Growth",
  ).toEqual([1, 6]);
  alice.activate(conclave, { ability: 1 });
  game.resolveAll();
  expect([conclave.basePower, conclave.power], "Activated again, it is a base 2/1 with the same bonuses").toEqual([
    2, 7,
  ]);
});
