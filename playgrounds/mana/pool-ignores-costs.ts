import { expect, scenario } from "judgecall";

export const about = "Reflecting Pool";

export default scenario(({ game, alice }) => {
  const pool = alice.put("battlefield", "Reflecting Pool");
  alice.put("battlefield", "Vivid Crag", { tapped: true, counters: { charge: 0 } });

  alice.activate(pool);
  expect(game.question?.options, "Alice's tapped, empty Crag offers her Pool every color").toEqual([
    "W",
    "U",
    "B",
    "R",
    "G",
  ]);
  alice.choose("W");
  expect(alice.manaPool, "The Pool makes white").toBe("{W}");
});
