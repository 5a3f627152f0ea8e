import { expect, scenario } from "judgecall";

export const about = "Think Twice";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const think = alice.put("hand", "Think Twice");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(think);
  bob.cast(counterspell, { targets: [think] });
  game.resolveAll();
  expect(think.zone, "Cast from hand and countered, it goes to the graveyard").toBe("graveyard");

  alice.cast(think, { using: "flashback" });
  game.resolveAll();
  expect(alice.cards("hand"), "Alice can still flash it back and draw").toEqual(["Wastes"]);
});
