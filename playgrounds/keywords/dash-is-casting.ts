import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Mardu Scout";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Mardu Scout");
  const second = alice.put("hand", "Mardu Scout");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first, { using: "dash" });
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(first.zone, "A dashed spell can be countered").toBe("graveyard");

  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.cast(second, { using: "dash" }), "302.1", "It can't be dashed in during combat");
});
