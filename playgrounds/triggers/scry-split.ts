import { expect, scenario } from "judgecall";

export const about = "Magma Jet";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Magma Jet");
  const second = alice.put("hand", "Magma Jet");
  const third = alice.put("hand", "Magma Jet");
  const swamp = alice.put("library", "Swamp");
  const plains = alice.put("library", "Plains");
  const island = alice.put("library", "Island");
  const forest = alice.put("library", "Forest");
  const peek = alice.put("hand", "Reach Through Mists");
  const again = alice.put("hand", "Reach Through Mists");

  alice.cast(first, { targets: [bob] });
  game.resolve();
  alice.choose([]);
  alice.choose([island, forest]);
  alice.cast(peek);
  game.resolveAll();
  expect(
    alice.cards("hand").includes("Island"),
    "Alice keeps both on top and swaps them, so she draws the Island",
  ).toBe(true);

  alice.cast(second, { targets: [bob] });
  game.resolve();
  alice.choose([forest]);
  alice.cast(again);
  game.resolveAll();
  expect([plains.zone, forest.zone], "She sends the Forest down and keeps the Plains, which she draws").toEqual([
    "hand",
    "library",
  ]);

  alice.cast(third, { targets: [bob] });
  game.resolve();
  alice.choose([swamp, "Wastes"]);
  expect(game.question?.options.length, "She sends both down, and is asked for their order there too").toBe(2);

  alice.choose([swamp, "Wastes"]);
});
