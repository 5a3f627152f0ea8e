import { expect, scenario } from "judgecall";

export const about = "Grim Haruspex";

export const whoCanLook = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const haruspex = alice.put("hand", "Grim Haruspex");

  alice.cast(haruspex, { using: "morph" });
  expect(
    [alice.canLookAt(haruspex), bob.canLookAt(haruspex)],
    "Alice can look at her face-down spell, and Bob can't",
  ).toEqual([true, false]);
  game.advanceTo("upkeep", bob);
  expect(
    [alice.canLookAt(haruspex), bob.canLookAt(haruspex)],
    "The same goes for the permanent, even on his turn",
  ).toEqual([true, false]);
  bob.put("battlefield", "Keeper of the Lens");
  expect(bob.canLookAt(haruspex), "Keeper of the Lens lets him look").toBe(true);
});
