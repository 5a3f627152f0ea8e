import { expect, scenario } from "judgecall";

export const about = "Gamble";

export const losingTheBet = scenario(({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("library", "Sol Ring");

  alice.cast(alice.put("hand", "Gamble"));
  game.resolve();
  alice.choose(ring);
  expect(ring.zone, "Alice finds Sol Ring, and with no other card in hand she discards it").toBe("graveyard");
});
