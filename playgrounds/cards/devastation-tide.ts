import { expect, scenario } from "judgecall";

export const about = "Devastation Tide";

export const notDrawn = scenario(({ game, alice }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Demonic Tutor");
  const found = alice.put("library", "Devastation Tide");

  alice.cast(tutor);
  game.resolve();
  alice.choose(found);
  expect(
    [found.zone, game.question, game.stack.length],
    "Tutored into Alice's hand, the Tide offers no miracle",
  ).toEqual(["hand", undefined, 0]);
  alice.put("library", "Devastation Tide");
  alice.draw();
  alice.choose(true);
  expect(game.stack, "The next one is still her first draw of the turn, and does").toHaveLength(1);
});
