import { expect, scenario } from "judgecall";

export const about = "Reckless Impulse";

export default scenario(({ game, alice, bob }) => {
  const impulse = alice.put("hand", "Reckless Impulse");
  const mountain = alice.put("library", "Mountain");
  const shock = alice.put("library", "Shock");

  alice.addMana("{R}{R}");
  alice.cast(impulse);
  game.resolveAll();
  expect(alice.canCast(shock), "With no mana, Alice can't cast the exiled Shock").toBe(false);

  alice.play(mountain);
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "She plays the exiled Mountain, and pays with that").toBe(18);
});
