import { expect, scenario } from "judgecall";

export const about = "Doomed Traveler";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const traveler = alice.put("battlefield", "Doomed Traveler");
  const swords = bob.put("hand", "Swords to Plowshares");
  const shock = bob.put("hand", "Shock");
  const second = alice.put("battlefield", "Doomed Traveler");

  bob.cast(swords, { targets: [traveler] });
  game.resolveAll();
  expect(alice.cards("battlefield").length, "The exiled Traveler leaves no Spirit").toBe(1);

  bob.cast(shock, { targets: [second] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "The one that dies does").toEqual(["Spirit Token"]);
});
