import { expect, scenario } from "judgecall";

export const about = "Consider";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const consider = alice.put("hand", "Consider");
  const bears = alice.put("library", "Grizzly Bears");

  alice.cast(consider);
  game.resolveAll();
  alice.choose([bears]);
  expect([bears.zone, alice.cards("hand")], "Alice surveils the Bears away, then draws the next card").toEqual([
    "graveyard",
    ["Wastes"],
  ]);
});
