import { expect, scenario } from "judgecall";

export const about = "Silence";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", alice);
  const bears = alice.put("hand", "Grizzly Bears");
  const silence = bob.put("hand", "Silence");

  bob.cast(silence);
  game.resolveAll();
  game.advanceTo("precombat main");
  expect(alice.canCast(bears), "Alice can't cast the Bears in her main phase").toBe(false);
});
