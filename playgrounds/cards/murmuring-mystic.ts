import { expect, scenario } from "judgecall";

export const about = "Murmuring Mystic";

export const birdFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Murmuring Mystic");
  const first = alice.put("hand", "Divination");
  const second = alice.put("hand", "Divination");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  game.resolve();
  expect(
    [alice.cards("battlefield").length, first.zone],
    "Alice has a Bird while Divination is still on the stack",
  ).toEqual([2, "stack"]);
  game.resolveAll();

  alice.cast(second);
  bob.cast(counterspell, { targets: [second] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "Bob counters the next one, and she still gets its Bird").toHaveLength(3);
});
