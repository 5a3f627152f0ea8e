import { expect, scenario } from "judgecall";

export const about = "Platinum Angel";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Platinum Angel");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.life = 3;
  bob.cast(bolt, { targets: [alice] });
  game.resolveAll();
  expect(alice.lost, "The Angel keeps Alice in the game at 0 life").toBe(false);

  alice.concede();
  expect(game.winner, "She can still concede").toBe(bob);
});
