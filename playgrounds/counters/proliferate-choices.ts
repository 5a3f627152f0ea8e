import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Karn's Bastion";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "-1/-1": 1 } });
  const exiled = bob.put("exile", "Rift Bolt", { counters: { time: 1 } });
  const shock = bob.put("hand", "Shock");
  const growth = bob.put("hand", "Giant Growth");

  bob.addCounters("poison", 1);
  alice.activate(bastion, { ability: 1 });
  bob.cast(growth, { targets: [giant] });
  expect(game.stack.length, "Bob may respond while the ability is on the stack").toBe(2);

  game.resolveAll();
  expectIllegal(() => bob.cast(shock, { targets: [bears] }), "117.2e", "Once Alice is choosing, he can't");
  expectIllegal(() => alice.choose([exiled]), "701.34a", "A card in exile can't be chosen, counter or not");

  alice.choose([bears, giant, bob]);
  expect(
    [bears.counters("+1/+1"), giant.counters("-1/-1"), bob.counters("poison")],
    "Her Bears, his Giant and Bob himself each get another counter",
  ).toEqual([2, 2, 2]);
});
