import { expect, scenario } from "judgecall";

export const about = "Pitiless Plunderer";

export const diesTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Pitiless Plunderer");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect(alice.cards("battlefield"), "All three die, and Alice gets a Treasure for each of the other two").toEqual([
    "Treasure Token",
    "Treasure Token",
  ]);
});
