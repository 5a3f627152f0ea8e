import { expect, scenario } from "judgecall";

export const about = "Bristly Bill, Spine Sower";

export const doubling = scenario(({ game, alice }) => {
  game.supplyMana();
  const bill = alice.put("battlefield", "Bristly Bill, Spine Sower", { counters: { "+1/+1": 2 } });

  alice.activate(bill);
  game.resolveAll();
  expect(bill.counters("+1/+1"), "Bill's two counters become four").toBe(4);

  alice.put("battlefield", "Hardened Scales");
  alice.activate(bill);
  game.resolveAll();
  expect(bill.counters("+1/+1"), "With Hardened Scales, the next four are five, for nine in all").toBe(9);
});
