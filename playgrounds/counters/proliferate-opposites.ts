import { expect, scenario } from "judgecall";

export const about = "Karn's Bastion";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const scar = bob.put("hand", "Scar");

  bob.cast(scar, { targets: [bears] });
  game.resolve();
  expect(
    [bears.counters("+1/+1"), bears.counters("-1/-1"), game.stack.length],
    "One of each is removed at once, without the stack",
  ).toEqual([1, 0, 0]);

  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([bears]);
  expect([bears.counters("+1/+1"), bears.counters("-1/-1")], "Proliferate finds only the +1/+1 kind").toEqual([2, 0]);
});
