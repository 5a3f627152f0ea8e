import { expect, scenario } from "judgecall";

export const about = "Booby Trap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trap = alice.put("battlefield", "Booby Trap");
  alice.choose("Shock");
  const shock = bob.put("library", "Shock");
  const anticipate = bob.put("hand", "Anticipate");

  bob.cast(anticipate);
  game.resolve();
  bob.choose(shock);
  game.resolveAll();
  expect([shock.zone, trap.zone, bob.life], "Bob has the Shock, and the Trap hasn't gone off").toEqual([
    "hand",
    "battlefield",
    20,
  ]);
  expect(bob.revealed, "He doesn't even reveal it").toEqual([]);
});
