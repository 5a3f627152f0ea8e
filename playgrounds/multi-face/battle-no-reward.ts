import { expect, scenario } from "judgecall";

export const about = "Clever Impersonator";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Invasion of Dominaria");
  const copy = alice.put("hand", "Clever Impersonator");
  const secondBlaze = alice.put("hand", "Blaze");
  const blaze = alice.put("hand", "Blaze");
  const stifle = bob.put("hand", "Stifle");

  expect(siege.counters("defense"), "The Siege has the five defense counters printed on it").toBe(5);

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

  alice.cast(secondBlaze, { targets: [siege], x: 5 });
  game.resolve();
  bob.cast(stifle, { targets: game.stack });
  game.resolve();
  expect(
    [siege.zone, game.stack.length],
    "With its trigger countered, the real Siege goes to the graveyard and doesn't trigger again",
  ).toEqual(["graveyard", 0]);
});
