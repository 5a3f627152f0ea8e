import { expect, scenario } from "judgecall";

export const about = "Hero of Iroas";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const hero = alice.put("battlefield", "Hero of Iroas");
  const seeds = alice.put("hand", "Seeds of Strength");

  alice.cast(seeds, { targets: [hero, hero, hero] });
  game.resolve();
  expect([hero.counters("+1/+1"), seeds.zone], "Heroic resolves while the spell still waits").toEqual([1, "stack"]);

  game.resolveAll();
  expect([hero.counters("+1/+1"), hero.power], "Three targetings gave one counter").toEqual([1, 6]);
});
