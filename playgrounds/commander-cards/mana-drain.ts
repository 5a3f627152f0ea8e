import { expect, scenario } from "judgecall";

export const about = "Mana Drain";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const verdict = alice.put("hand", "Supreme Verdict");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const drain = bob.put("hand", "Mana Drain");

  alice.cast(verdict);
  bob.cast(drain, { targets: [verdict] });
  game.resolveAll();
  expect(bears.zone, "Supreme Verdict resolves").toBe("graveyard");

  game.advanceTo("precombat main", bob);
  game.resolveAll();
  expect(bob.manaPool, "Bob still gets four mana").toBe("{C}{C}{C}{C}");
});
