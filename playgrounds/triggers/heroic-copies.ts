import { expect, scenario } from "judgecall";

export const about = "Hero of Iroas";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const hero = alice.put("battlefield", "Hero of Iroas");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");
  const twincast = alice.put("hand", "Twincast");
  const swerve = alice.put("hand", "Swerve");
  const another = alice.put("hand", "Giant Growth");

  alice.cast(growth, { targets: [bears] });
  alice.cast(twincast, { targets: [growth] });
  game.resolve();
  alice.choose(hero);
  game.resolve();
  expect([hero.power, hero.counters("+1/+1")], "A copy aimed at the Hero pumps it without triggering heroic").toEqual([
    5, 0,
  ]);

  alice.cast(swerve, { targets: [growth] });
  game.resolveAll();
  expect([hero.power, hero.counters("+1/+1")], "So does the original, once redirected").toEqual([8, 0]);

  alice.cast(another, { targets: [hero] });
  game.resolveAll();
  expect(hero.counters("+1/+1"), "A spell cast at the Hero does give a counter").toBe(1);
});
