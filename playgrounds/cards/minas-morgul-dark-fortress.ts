import { expect, scenario } from "judgecall";

export const about = "Minas Morgul, Dark Fortress";

export const redundant = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fortress = alice.put("battlefield", "Minas Morgul, Dark Fortress");
  const soldier = alice.put("battlefield", "Soltari Foot Soldier");
  const blocker = bob.put("battlefield", "Soltari Foot Soldier");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(fortress, { ability: 1, targets: [soldier] });
  game.resolveAll();
  alice.attack(soldier);
  expect(soldier.counters("shadow"), "The Soldier has shadow, and now a shadow counter too").toBe(1);
  expect(
    [bob.canBlock([blocker, soldier]), bob.canBlock([bears, soldier])],
    "A creature with one shadow can still block it, and one without still can't",
  ).toEqual([true, false]);
});
