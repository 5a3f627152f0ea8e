import { expect, scenario } from "judgecall";

export const about = "Soul Warden";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(alarm);
  game.resolveAll();
  expect(alice.life, "Two tokens make two triggers").toBe(22);
});
