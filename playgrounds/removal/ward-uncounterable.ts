import { expect, scenario } from "judgecall";

export const about = "Void Rend";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rend = alice.put("hand", "Void Rend");
  const terror = bob.put("battlefield", "Tolarian Terror");

  alice.cast(rend, { targets: [terror] });
  game.resolveAll();
  alice.choose(false);
  expect(terror.zone, "Alice doesn't pay, and the Terror is destroyed anyway").toBe("graveyard");
});
