import { expect, scenario } from "judgecall";

export const about = "Vorinclex, Monstrous Raider";

export default scenario(({ game, alice, bob }) => {
  const stalker = alice.put("battlefield", "Branchblight Stalker");
  bob.put("battlefield", "Vorinclex, Monstrous Raider");

  alice.attack(stalker);
  game.advanceTo("postcombat main");
  expect(bob.counters("poison"), "Bob's Vorinclex halves them to one").toBe(1);
});
