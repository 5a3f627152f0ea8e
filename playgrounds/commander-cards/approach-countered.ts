import { expect, scenario } from "judgecall";

export const about = "Approach of the Second Sun";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Approach of the Second Sun");
  const second = alice.put("hand", "Approach of the Second Sun");
  const counter = bob.put("hand", "Counterspell");

  alice.cast(first);
  bob.cast(counter, { targets: [first] });
  game.resolveAll();
  expect(first.zone, "The first Approach is countered").toBe("graveyard");

  alice.cast(second);
  game.resolveAll();
  expect(game.winner, "The second one wins the game").toBe(alice);
});
