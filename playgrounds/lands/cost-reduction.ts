import { expect, scenario } from "judgecall";

export const about = "Goblin Electromancer";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Goblin Electromancer");
  const bolt = alice.put("hand", "Lightning Bolt");
  const strike = alice.put("hand", "Lightning Strike");

  expect(alice.canCast(bolt), "The Bolt still needs its red mana").toBe(false);

  alice.addMana("{R}");
  alice.cast(strike, { targets: [bob] });
  game.resolveAll();
  expect(bob.life, "Lightning Strike costs just {R}").toBe(17);
});
