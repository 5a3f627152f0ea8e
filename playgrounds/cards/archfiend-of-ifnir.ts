import { expect, scenario } from "judgecall";

export const about = "Archfiend of Ifnir";

export const needsAnOutlet = scenario(({ game, alice, bob }) => {
  const archfiend = alice.put("battlefield", "Archfiend of Ifnir");
  const forest = alice.put("hand", "Forest");
  const giant = bob.put("battlefield", "Hill Giant");
  expect(
    [alice.canActivate(archfiend), game.isLegal(() => alice.use(forest, "discard"))],
    "Alice has no way to just discard the Forest",
  ).toEqual([false, false]);

  const imp = alice.put("battlefield", "Putrid Imp");
  alice.activate(imp);
  game.resolveAll();
  expect(giant.counters("-1/-1"), "Putrid Imp lets her, and the Archfiend triggers").toBe(1);
});

export const inCleanup = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Archfiend of Ifnir");
  const giant = bob.put("battlefield", "Hill Giant");
  const growth = bob.put("hand", "Giant Growth");
  alice.draw(8);

  game.advanceTo("cleanup");
  game.chooseFreely();
  expect(
    [game.step, game.stack.length],
    "Alice discards in her cleanup step, and the trigger goes on the stack",
  ).toEqual(["cleanup", 1]);
  bob.cast(growth, { targets: [giant] });
  game.resolveAll();
  expect(giant.power, "Bob can respond with Giant Growth").toBe(5);
  game.advanceTo("upkeep", bob);
  expect(giant.power, "A second cleanup step ends it, leaving the -1/-1 counter").toBe(2);
});
