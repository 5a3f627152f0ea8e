import { expect, scenario } from "judgecall";

export const about = "Geological Appraiser";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  const skipped = alice.put("library", "Fire // Ice");
  const appraiser = alice.put("hand", "Geological Appraiser");
  const discovery = alice.put("hand", "Daring Discovery");

  alice.cast(appraiser);
  game.resolveAll();
  alice.choose(true);
  expect([skipped.zone, bears.zone], "Discover 3 passes over Fire // Ice, whose mana value is 4").toEqual([
    "library",
    "battlefield",
  ]);

  alice.put("library", "Fire // Ice");

  alice.cast(discovery, { targets: [] });
  game.resolve();
  alice.choose(true);
  expect(game.question?.options, "Discover 4 hits it, and Alice may cast one half or the other").toEqual([
    "Fire",
    "Ice",
  ]);

  alice.choose("Ice");
  alice.choose(bears);
  expect(alice.cards("stack"), "Only that half is cast").toEqual(["Ice"]);
});
