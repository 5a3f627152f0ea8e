import { expect, scenario } from "judgecall";

export const about = "Weather the Storm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("hand", "Ornithopter");
  const weather = alice.put("hand", "Weather the Storm");
  const stifle = bob.put("hand", "Stifle");

  alice.cast(thopter);
  game.resolveAll();
  alice.cast(weather);
  bob.cast(stifle);
  game.resolveAll();
  expect(alice.life, "With the trigger countered there are no copies, and only the original resolves").toBe(23);
});
