import { expect, scenario } from "judgecall";

export const about = "Grim Tutor";

export const notRevealed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Grim Tutor");
  const ring = alice.put("library", "Sol Ring");

  alice.cast(tutor);
  game.resolve();
  alice.choose(ring);
  expect([ring.zone, alice.revealed, bob.canLookAt(ring)], "Alice takes Sol Ring without showing it to Bob").toEqual([
    "hand",
    [],
    false,
  ]);
});
