import { expect, scenario } from "judgecall";

export const about = "Wrath of God";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const reckoner = alice.put("battlefield", "Boros Reckoner");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  expect(reckoner.zone, "The Reckoner is destroyed").toBe("graveyard");
  expect(game.stack.length, "Its ability doesn't trigger").toBe(0);
});
