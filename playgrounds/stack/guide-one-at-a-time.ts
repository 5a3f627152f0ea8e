import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const divination = alice.put("hand", "Divination");
  const reachThroughMists = bob.put("hand", "Reach Through Mists");

  alice.cast(divination);
  expectIllegal(() => alice.cast(bears), "302.1", "Alice can't cast a creature while Divination is on the stack");
  bob.put("library", "Counterspell");
  bob.cast(reachThroughMists);
  game.resolve();
  expect(game.priority, "After Bob's instant resolves, Alice has priority again").toBe(alice);

  bob.cast(bob.card("Counterspell"), { targets: [divination] });
  game.resolveAll();
  expect(divination.zone, "Bob casts the Counterspell that he has just drawn").toBe("graveyard");
  expect(alice.cards("hand"), "Alice draws nothing").toEqual(["Grizzly Bears"]);
});
