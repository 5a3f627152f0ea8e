import { expect, scenario } from "judgecall";

export const about = "Gala Greeters";

export const fourAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const greeters = alice.put("battlefield", "Gala Greeters");

  alice.cast(alice.put("hand", "Secure the Wastes"), { x: 4 });
  game.resolve();
  alice.choose(2);
  expect(
    game.isLegal(() => alice.choose(2)),
    "Having chosen the life for one trigger, Alice can't choose it for the next",
  ).toBe(false);
  alice.choose(0);
  expect(game.stack, "Four creatures entered, but only three abilities get a mode").toHaveLength(3);
  game.resolveAll();
  expect(
    [alice.life, greeters.counters("+1/+1"), alice.card("Treasure Token").tapped],
    "She gets the life, the counter and the Treasure once each",
  ).toEqual([22, 1, true]);
});
