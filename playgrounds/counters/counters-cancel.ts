import { expect, scenario } from "judgecall";

export const about = "Scar";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const scar = bob.put("hand", "Scar");

  bob.cast(scar, { targets: [bears] });
  game.resolveAll();
  expect([bears.counters("+1/+1"), bears.counters("-1/-1")], "One +1/+1 counter is left").toEqual([1, 0]);
});
