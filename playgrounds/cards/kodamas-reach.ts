import { expect, scenario } from "judgecall";

export const about = "Kodama's Reach";

export const oneLandOrNone = scenario(({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  const first = alice.put("hand", "Kodama's Reach");
  const second = alice.put("hand", "Kodama's Reach");

  alice.cast(first);
  game.resolve();
  alice.choose([]);
  expect(alice.library, "Alice may leave all three lands in her library").toHaveLength(3);

  alice.cast(second);
  game.resolve();
  alice.choose([forest]);
  expect([forest.zone, forest.tapped], "When she finds just one, it enters tapped").toEqual(["battlefield", true]);
});
