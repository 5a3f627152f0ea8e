import { expect, scenario } from "judgecall";

export const about = "Honor of the Pure";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Honor of the Pure");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(alarm);
  game.resolveAll();
  expect(alice.card("Soldier Token").power, "The white Soldier gets the bonus for white creatures").toBe(2);
});
