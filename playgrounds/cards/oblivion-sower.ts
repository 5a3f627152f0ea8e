import { expect, scenario } from "judgecall";

export const about = "Oblivion Sower";

export const whichLands = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = bob.put("exile", "Forest");
  const hidden = bob.put("exile", "Island", { faceDown: true });

  alice.cast(alice.put("hand", "Oblivion Sower"));
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([hidden])),
    "Alice can't take the face-down Island",
  ).toBe(false);
  alice.choose([forest]);
  expect([forest.zone, forest.controller], "She takes a Forest that was in exile already").toEqual([
    "battlefield",
    alice,
  ]);
});
