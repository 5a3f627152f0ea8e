import { expect, scenario } from "judgecall";

export const about = "Karn's Bastion";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1, stun: 1 } });
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });

  alice.addCounters("energy", 1);
  alice.addCounters("poison", 1);
  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([alice, bears]);
  expect(
    [alice.counters("energy"), alice.counters("poison")],
    "Alice gets both an energy and a poison counter",
  ).toEqual([2, 2]);
  expect([bears.counters("+1/+1"), bears.counters("stun")], "The Bears get both of their kinds too").toEqual([2, 2]);
  expect(giant.counters("+1/+1"), "The Giant, which she left out, gets nothing").toBe(1);
});
