import { expect, scenario } from "judgecall";

export const about = "The Birth of Meletis";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("battlefield", "The Birth of Meletis", { counters: { lore: 2 } });
  const parasite = alice.put("battlefield", "Thrull Parasite");

  game.advanceTo("precombat main", alice);
  expect(game.stack.length, "The third counter triggers chapter III alone, not I or II").toBe(1);

  alice.activate(parasite, { targets: [saga] });
  game.resolve();
  expect([saga.counters("lore"), game.stack.length], "Going back to two counters doesn't trigger chapter II").toEqual([
    2, 1,
  ]);

  game.resolveAll();
  expect(
    [alice.life, saga.zone],
    "Chapter III still resolves, repaying the Parasite's 2 life, and the Saga survives",
  ).toEqual([20, "battlefield"]);

  game.advanceTo("precombat main", alice);
  game.resolveAll();
  expect(alice.life, "Next turn chapter III triggers again").toBe(22);
});
