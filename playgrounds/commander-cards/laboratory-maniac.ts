import { expect, scenario } from "judgecall";

export const about = "Lightning Bolt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const maniac = alice.put("battlefield", "Laboratory Maniac");
  const think = alice.put("hand", "Think Twice");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(think);
  bob.cast(bolt, { targets: [maniac] });
  game.resolveAll();
  expect(game.winner, "The Maniac dies first, and Alice loses by drawing from an empty library").toBe(bob);
});
