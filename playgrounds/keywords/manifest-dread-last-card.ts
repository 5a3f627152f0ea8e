import { expect, scenario } from "judgecall";

export const about = "Manifest Dread";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const scours = Array.from({ length: 4 }, () => alice.put("hand", "Tome Scour"));
  alice.put("library", "Forest");
  const first = alice.put("hand", "Manifest Dread");
  const second = alice.put("hand", "Manifest Dread");

  for (const scour of scours) {
    alice.cast(scour, { targets: [alice] });
    game.resolve();
  }
  const last = alice.card("Wastes", "library");
  alice.cast(first);
  game.resolveAll();
  expect([game.question, last.zone, last.faceDown], "The only card is manifested, and Alice has no choice").toEqual([
    undefined,
    "battlefield",
    true,
  ]);

  alice.cast(second);
  game.resolveAll();
  expect([alice.cards("battlefield").length, alice.lost], "With an empty library, nothing happens").toEqual([1, false]);
});
