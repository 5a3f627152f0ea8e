import { expect, scenario } from "judgecall";

export const about = "Intruder Alarm";

export const eachCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Intruder Alarm");

  alice.cast(alice.put("hand", "Raise the Alarm"));
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Two Soldiers enter together, and it triggers twice").toHaveLength(2);
});
