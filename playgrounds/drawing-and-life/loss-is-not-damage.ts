import { expect, scenario } from "judgecall";

export const about = "Furnace of Rath";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Furnace of Rath");
  const night = alice.put("hand", "Bump in the Night");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(night, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "The Furnace doesn't double loss of life").toBe(17);

  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "It doubles the Bolt").toBe(11);
});
