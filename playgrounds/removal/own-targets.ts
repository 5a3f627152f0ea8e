import { expect, scenario } from "judgecall";

export const about = "Doomed Traveler";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const traveler = alice.put("battlefield", "Doomed Traveler");
  const murder = alice.put("hand", "Murder");

  alice.cast(murder, { targets: [traveler] });
  game.resolveAll();
  expect(alice.cards("battlefield").length, "Alice kills her own Traveler and gets its Spirit").toBe(1);
});
