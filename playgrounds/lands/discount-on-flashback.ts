import { expect, scenario } from "judgecall";

export const about = "Goblin Electromancer";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Goblin Electromancer");
  const twice = alice.put("graveyard", "Think Twice");

  alice.addMana("{U}{U}");
  alice.cast(twice, { using: "flashback" });
  game.resolveAll();
  expect(alice.cards("hand").length, "Two mana pays the flashback cost of {2}{U}").toBe(1);
});
