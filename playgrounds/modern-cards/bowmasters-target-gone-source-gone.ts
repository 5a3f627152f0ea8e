import { expect, scenario } from "judgecall";

export const about = "Orcish Bowmasters";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bowmasters = alice.put("hand", "Orcish Bowmasters");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(bowmasters);
  game.resolve();
  alice.choose(bob);
  bob.cast(bolt, { targets: [bowmasters] });
  game.resolveAll();
  expect(bob.life, "The dead Bowmasters still deals 1 damage").toBe(19);
  expect(alice.cards("battlefield"), "Alice still gets her Army").toEqual(["Orc Army Token"]);
});
