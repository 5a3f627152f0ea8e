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
  bob.cast(inspiration, { targets: [alice] });
  game.resolveAll();
  alice.choose("Black Lotus");
  expect(game.winner, "Alice draws two cards safely and then wins").toBe(alice);
});
