import { expect, scenario } from "judgecall";

export const about = "Chrome Mox";

export default scenario(({ game, alice }) => {
  const mox = alice.put("hand", "Chrome Mox");
  alice.put("hand", "Watchwolf");

  alice.cast(mox);
  game.resolveAll();
  alice.choose(true);
  alice.activate(mox);
  alice.choose("G");
  expect(alice.manaPool, "With Watchwolf exiled, Alice takes one green mana").toBe("{G}");

  game.advanceTo("upkeep", alice);
  alice.activate(mox);
  alice.choose("W");
  expect(alice.manaPool, "The next time she takes white").toBe("{W}");
});
