import { expect, scenario } from "judgecall";

export const about = "Chrome Mox";

export default scenario(({ game, alice }) => {
  const mox = alice.put("hand", "Chrome Mox");
  const reshaper = alice.put("hand", "Matter Reshaper");

  alice.cast(mox);
  game.resolveAll();
  alice.choose(true);
  expect(reshaper.zone, "A colorless card with {C} in its cost is exiled").toBe("exile");
  alice.activate(mox);
  expect(alice.manaPool, "The Mox still adds nothing, not even {C}").toBe("");
});
