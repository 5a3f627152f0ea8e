import { expect, scenario } from "judgecall";

export const about = "Branchblight Stalker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const stalker = alice.put("battlefield", "Branchblight Stalker");
  alice.put("battlefield", "Lifelink", { attachedTo: stalker });
  const ascent = alice.put("hand", "Aspirant's Ascent");

  alice.cast(ascent, { targets: [stalker] });
  game.resolveAll();
  alice.attack(stalker);
  game.advanceTo("postcombat main");
  expect(bob.counters("poison"), "Toxic 2 and toxic 1 give three poison counters").toBe(3);
  expect([alice.life, bob.life], "The same 4 damage gains Alice life through lifelink").toEqual([24, 16]);
});
