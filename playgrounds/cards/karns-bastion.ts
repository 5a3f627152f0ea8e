import { expect, scenario } from "judgecall";

export const about = "Karn's Bastion";

export const anyNumber = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bastion = alice.put("battlefield", "Karn's Bastion");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });
  alice.poison = 1;
  bob.poison = 1;

  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([bears, bob]);
  expect([bears.counters("+1/+1"), bob.poison], "Alice adds to her Bears and to Bob's poison").toEqual([2, 2]);
  expect([giant.counters("+1/+1"), alice.poison], "She leaves out his Giant and herself").toEqual([1, 1]);

  bastion.untap();
  alice.activate(bastion, { ability: 1 });
  game.resolve();
  alice.choose([]);
  expect([bears.counters("+1/+1"), bob.poison], "The next time she chooses nothing, and nothing grows").toEqual([2, 2]);
});
