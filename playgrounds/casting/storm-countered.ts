import { expect, scenario } from "judgecall";

export const about = "Weather the Storm";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopters = Array.from({ length: 2 }, () => alice.put("hand", "Ornithopter"));
  const weather = alice.put("hand", "Weather the Storm");
  const first = bob.put("hand", "Counterspell");
  const second = bob.put("hand", "Counterspell");

  for (const thopter of thopters) {
    alice.cast(thopter);
    game.resolve();
  }
  alice.cast(weather);
  bob.cast(first, { targets: [weather] });
  game.resolve();
  game.resolve();
  expect([weather.zone, game.stack.length], "The original is countered, and both copies are made anyway").toEqual([
    "graveyard",
    2,
  ]);

  bob.cast(second, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(alice.life, "A second Counterspell stops one copy, and the other resolves").toBe(23);
});
