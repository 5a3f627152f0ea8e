import { expect, scenario } from "judgecall";

export const about = "Goblin Electromancer";

export default scenario(({ game, alice }) => {
  const goblin = alice.put("battlefield", "Goblin Electromancer");
  const reap = alice.put("hand", "Altar's Reap");
  alice.addMana("{B}");

  alice.cast(reap);
  game.resolveAll();
  expect(
    [goblin.zone, alice.cards("hand").length],
    "Altar's Reap costs one mana, though the Electromancer is sacrificed to pay for it",
  ).toEqual(["graveyard", 2]);
});
