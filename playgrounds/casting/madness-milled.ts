import { expect, scenario } from "judgecall";

export const about = "Tome Scour";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const temper = alice.put("library", "Fiery Temper");
  const scour = alice.put("hand", "Tome Scour");

  alice.cast(scour, { targets: [alice] });
  game.resolve();
  expect(
    [temper.zone, game.stack.length],
    "A milled Fiery Temper goes to the graveyard, and madness doesn't trigger",
  ).toEqual(["graveyard", 0]);
});
