import { expect, scenario } from "judgecall";

export const about = "Act of Treason";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const treason = alice.put("hand", "Act of Treason");
  const rites = alice.put("hand", "Village Rites");
  const traveler = bob.put("battlefield", "Doomed Traveler");

  alice.cast(treason, { targets: [traveler] });
  game.resolveAll();
  alice.cast(rites);
  game.resolveAll();
  expect(bob.cards("graveyard"), "The Traveler goes to Bob's graveyard").toEqual(["Doomed Traveler"]);
  expect(alice.cards("battlefield"), "Alice gets the Spirit").toEqual(["Spirit Token"]);
});
