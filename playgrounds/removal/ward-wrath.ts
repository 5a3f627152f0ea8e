import { expect, scenario } from "judgecall";

export const about = "Wrath of God";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wrath = alice.put("hand", "Wrath of God");
  const terror = bob.put("battlefield", "Tolarian Terror");

  alice.cast(wrath);
  game.resolveAll();
  expect(terror.zone, "The Terror is destroyed with nothing to pay").toBe("graveyard");
});
