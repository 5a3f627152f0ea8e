import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Craw Wurm");
  const clone = alice.put("hand", "Clone");

  alice.cast(clone);
  game.resolveAll();
  alice.choose(false);
  expect(clone.zone, "Left as a 0/0, Clone goes straight to the graveyard").toBe("graveyard");
});
