import { expect, scenario } from "judgecall";

export const about = "Thassa's Oracle";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.setLibrary([]);
  const oracle = alice.put("hand", "Thassa's Oracle");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(oracle);
  game.resolve();
  bob.cast(bolt, { targets: [oracle] });
  game.resolve();
  expect(oracle.zone, "The Oracle dies with its trigger on the stack").toBe("graveyard");

  game.resolve();
  expect(game.winner, "Alice wins with no devotion and no library").toBe(alice);
});
