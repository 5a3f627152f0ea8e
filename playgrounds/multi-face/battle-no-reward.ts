import { expect, scenario } from "judgecall";

export const about = "Clever Impersonator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Invasion of Dominaria", { counters: { defense: 2 } });
  const copy = alice.put("hand", "Clever Impersonator");
  const shock = alice.put("hand", "Shock");
  const blaze = alice.put("hand", "Blaze");
  const stifle = bob.put("hand", "Stifle");

  alice.cast(copy);
  game.resolveAll();
  alice.choose(true);
  expect(copy.counters("defense"), "A copy enters with the printed five defense counters").toBe(5);

  alice.cast(blaze, { targets: [copy], x: 5 });
  game.resolveAll();
  expect([copy.zone, game.question], "Defeated, the single-faced copy stays in exile and can't be cast").toEqual([
    "exile",
    undefined,
  ]);

  alice.cast(shock, { targets: [siege] });
  game.resolve();
  bob.cast(stifle, { targets: game.stack });
  game.resolve();
  expect(
    [siege.zone, game.stack.length],
    "With its trigger countered, the real Siege goes to the graveyard and doesn't trigger again",
  ).toEqual(["graveyard", 0]);
});
