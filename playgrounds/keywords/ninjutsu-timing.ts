import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Ninja of the New Moon";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const jace = bob.put("battlefield", "Jace Beleren");
  const ninja = alice.put("hand", "Ninja of the New Moon");
  alice.put("battlefield", "Gleam of Battle");

  alice.attack([thopter, jace]);
  game.resolveAll();
  expectIllegal(() => alice.activate(ninja), "118.3", "Before blockers, there is no unblocked attacker to return");

  game.advanceTo("declare blockers");
  alice.activate(ninja);
  game.resolveAll();
  expect(ninja.attacking, "After blockers, the Ninja comes in attacking").toBe(true);
  expect(ninja.counters("+1/+1"), "It was never declared as an attacker, so Gleam of Battle ignores it").toBe(0);

  game.advanceTo("end of combat");
  expect([jace.zone, bob.life], "It hits Jace, whom the Ornithopter was attacking").toEqual(["graveyard", 20]);
});
