import { expect, scenario } from "judgecall";

export const about = "Doubling Season";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Doubling Season");
  const forest = alice.put("battlefield", "Forest");
  const island = alice.put("battlefield", "Island");
  const garruk = alice.put("hand", "Garruk Wildspeaker");
  const feeder = alice.put("hand", "Spike Feeder");

  alice.cast(garruk);
  game.resolveAll();
  expect(garruk.counters("loyalty"), "Garruk enters with six loyalty instead of three").toBe(6);

  alice.activate(garruk, { ability: 0, targets: [forest, island] });
  game.resolveAll();
  expect(garruk.counters("loyalty"), "His +1 adds only one").toBe(7);

  alice.cast(feeder);
  game.resolveAll();
  expect(feeder.counters("+1/+1"), "A creature that enters with counters gets twice as many too").toBe(4);
});
