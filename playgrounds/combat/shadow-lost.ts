import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Soltari Foot Soldier";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const one = alice.put("battlefield", "Soltari Foot Soldier");
  const two = alice.put("battlefield", "Soltari Foot Soldier");
  const first = alice.put("hand", "Turn to Frog");
  const second = alice.put("hand", "Turn to Frog");
  const three = bob.put("battlefield", "Soltari Foot Soldier");
  const four = bob.put("battlefield", "Soltari Foot Soldier");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(one, two);
  expectIllegal(() => bob.block([bears, one]), "702.28b", "A creature without shadow can't block");

  bob.block([three, one], [four, two]);
  alice.cast(first, { targets: [one] });
  alice.cast(second, { targets: [four] });
  game.advanceTo("postcombat main");
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield"), bob.life],
    "An attacker and a blocker lose shadow, and both pairs still trade",
  ).toEqual([[], ["Grizzly Bears"], 20]);
});
