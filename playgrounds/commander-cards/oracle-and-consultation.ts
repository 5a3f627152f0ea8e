import { expect, scenario } from "judgecall";

export const about = "Thassa's Oracle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const oracle = alice.put("hand", "Thassa's Oracle");
  const consultation = alice.put("hand", "Demonic Consultation");
  const inspiration = bob.put("hand", "Inspiration");

  alice.cast(oracle);
  game.resolve();
  alice.cast(consultation);
  game.resolve();
  alice.choose("Black Lotus");
  expect(alice.library.length, "Alice names a card that isn't in her deck and exiles her library").toBe(0);
  expect(game.stack.length, "The Oracle's trigger is still waiting").toBe(1);

  bob.cast(inspiration, { targets: [alice] });
  game.resolve();
  expect(game.winner, "Alice has to draw from an empty library, and loses first").toBe(bob);
});
