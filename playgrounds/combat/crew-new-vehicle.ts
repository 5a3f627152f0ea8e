import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Sleek Schooner";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Grizzly Bears");
  const old = alice.put("battlefield", "Sleek Schooner");
  const fresh = alice.put("hand", "Sleek Schooner");

  alice.cast(fresh);
  game.resolveAll();
  alice.activate(fresh);
  game.resolveAll();
  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.attack(fresh), "302.6", "A Vehicle cast this turn can't attack");

  alice.activate(old);
  game.resolveAll();
  expect([fresh.tapped, old.is("creature")], "It can crew another Vehicle").toEqual([true, true]);
});
