import { expect, scenario } from "judgecall";

export const about = "Urza's Tower";

export const typesNotNames = scenario(({ game, alice, bob }) => {
  const tower = alice.put("battlefield", "Urza's Tower");
  const nexus = alice.put("battlefield", "Planar Nexus");

  alice.activate(tower);
  expect(alice.manaPool, "Planar Nexus has every nonbasic land type, so the Tower makes three mana").toBe("{C}{C}{C}");

  game.advanceTo("end");
  nexus.remove();
  tower.untap();
  const mine = alice.put("battlefield", "Urza's Mine");
  alice.put("battlefield", "Urza's Power Plant");
  bob.put("battlefield", "Sea's Claim", { attachedTo: mine });
  alice.activate(tower);
  expect(alice.manaPool, "A land named Urza's Mine that is now just an Island doesn't count").toBe("{C}");
});
