import { expect, scenario } from "judgecall";

export const about = "Exquisite Blood";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Exquisite Blood");
  alice.put("battlefield", "Sanguine Bond");
  const bolt = alice.put("hand", "Lightning Bolt");
  bob.life = 9;

  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  expect(game.winner, "One Lightning Bolt starts a loop that takes all of Bob's life").toBe(alice);
});
