import { expect, scenario } from "judgecall";

export const about = "Weather the Storm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const think = alice.put("graveyard", "Think Twice");
  const first = alice.put("hand", "Weather the Storm");
  const second = alice.put("hand", "Weather the Storm");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(think, { using: "flashback" });
  bob.cast(counterspell, { targets: [think] });
  game.resolveAll();
  alice.cast(first);
  game.resolveAll();
  expect(alice.life, "A countered flashback spell and Bob's Counterspell make two copies").toBe(29);

  alice.cast(second);
  game.resolveAll();
  expect(alice.life, "The next storm counts three spells, and not the two copies").toBe(41);
});
