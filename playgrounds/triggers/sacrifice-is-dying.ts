import { expect, scenario } from "judgecall";

export const about = "Doomed Traveler";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Doomed Traveler");
  const rites = alice.put("hand", "Village Rites");

  alice.cast(rites);
  game.resolveAll();
  expect(alice.cards("battlefield"), "The sacrificed Traveler leaves its Spirit").toEqual(["Spirit Token"]);
});
