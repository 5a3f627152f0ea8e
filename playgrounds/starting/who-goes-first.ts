import { expect, scenario } from "judgecall";

export const about = "Leyline of Sanctity";

export default scenario(({ game, alice, bob }) => {
  const sanctity = alice.put("hand", "Leyline of Sanctity");

  game.start({ startingPlayer: bob });
  bob.choose(false);
  alice.choose(false);
  alice.choose(true);
  expect(game.activePlayer, "Bob was chosen to start, so the first turn is his").toBe(bob);
  expect(sanctity.zone, "Alice's Leyline is out before it begins").toBe("battlefield");
});
