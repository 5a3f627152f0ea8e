import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Eddytrail Hawk";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hawk = alice.put("battlefield", "Eddytrail Hawk");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  alice.addCounters("energy", 2);
  alice.attack(hawk, bears);
  expect(game.stack[0]?.targets, "The Hawk's trigger targets the Bears").toEqual([bears]);

  bob.cast(shock, { targets: [bears] });
  game.resolveAll();
  expectIllegal(() => alice.choose(true), "608.2d", "The Bears are gone, so Alice has no chance to pay");
  expect([game.stack.length, alice.counters("energy")], "The trigger is gone and she keeps her energy").toEqual([0, 2]);
});
