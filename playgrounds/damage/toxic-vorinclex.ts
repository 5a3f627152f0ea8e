import { expect, scenario } from "judgecall";

export const about = "Vorinclex, Monstrous Raider";

export default scenario(({ game, alice, bob }) => {
  const stalker = alice.put("battlefield", "Branchblight Stalker");
  alice.put("battlefield", "Vorinclex, Monstrous Raider");

  alice.attack(stalker);
  game.advanceTo("postcombat main");
  expect(bob.counters("poison"), "Alice's Vorinclex turns two poison counters into four").toBe(4);
});
