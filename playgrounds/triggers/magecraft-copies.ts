import { expect, scenario } from "judgecall";

export const about = "Archmage Emeritus";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const emeritus = alice.put("battlefield", "Archmage Emeritus");
  const shock = alice.put("hand", "Shock");
  const thopter = alice.put("hand", "Ornithopter");
  const storm = alice.put("hand", "Weather the Storm");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(alice.cards("library").length, "Casting an instant draws a card").toBe(19);

  alice.cast(thopter);
  game.resolveAll();
  expect(alice.cards("library").length, "A creature spell doesn't").toBe(19);

  alice.cast(storm);
  alice.choose([emeritus, storm]);
  game.resolveAll();
  expect([alice.life, alice.cards("library").length], "A storm spell and its two copies draw three cards").toEqual([
    29, 16,
  ]);
});
