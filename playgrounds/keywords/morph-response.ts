import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Glacial Stalker";

export default scenario(({ game, alice, bob }) => {
  const stalker = alice.put("hand", "Glacial Stalker");
  const shock = bob.put("hand", "Shock");
  alice.addMana("{3}");

  alice.cast(stalker, { using: "morph" });
  expect(
    [stalker.faceDown, stalker.manaValue, alice.manaPool],
    "For three mana instead of its cost, it is a face-down spell with mana value 0",
  ).toEqual([true, 0, ""]);

  alice.addMana("{U}{4}");
  expectIllegal(() => alice.turnFaceUp(stalker), "116.2b", "It can't be turned face up while it is a spell");

  game.resolveAll();
  bob.addMana("{R}");
  bob.cast(shock, { targets: [stalker] });
  alice.turnFaceUp(stalker);
  expect(
    [stalker.faceDown, alice.manaPool],
    "With Shock on the stack, Alice pays the morph cost and turns it up",
  ).toEqual([false, ""]);
  expect([game.stack.length, game.priority], "Nothing was added to the stack, and Bob had no chance to act").toEqual([
    1,
    alice,
  ]);

  game.resolveAll();
  expect([stalker.zone, stalker.damage], "The 4/5 survives").toEqual(["battlefield", 2]);
});
