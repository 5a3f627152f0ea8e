import { expect, scenario } from "judgecall";

export const about = "Rhystic Study";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhystic Study");
  const shock = alice.put("hand", "Shock");
  const weather = bob.put("hand", "Weather the Storm");

  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  bob.cast(weather);
  game.resolveAll();
  bob.choose(false);
  alice.choose(true);
  expect(bob.life, "Bob gains life from Weather the Storm and from its copy").toBe(24);
  expect(alice.cards("hand").length, "Alice draws only once").toBe(1);
});
