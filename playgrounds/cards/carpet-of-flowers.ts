import { expect, scenario } from "judgecall";

export const about = "Carpet of Flowers";

export const usesTheStack = scenario(({ game, alice, bob }) => {
  game.startAt("draw");
  const carpet = alice.put("battlefield", "Carpet of Flowers");
  bob.put("battlefield", "Island");
  const stifle = bob.put("hand", "Stifle");

  game.advanceTo("precombat main");
  expect([game.stack[0]?.source, alice.manaPool], "The ability waits on the stack, with no mana made").toEqual([
    carpet,
    "",
  ]);
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(alice.manaPool, "Bob counters it, so Alice gets nothing").toBe("");
});

export const anotherOpponent = scenario(({ game, alice, bob, carol }) => {
  game.startAt("draw");
  alice.put("battlefield", "Carpet of Flowers");
  bob.put("battlefield", "Island");
  carol.put("battlefield", "Island");
  carol.put("battlefield", "Island");

  game.advanceTo("precombat main");
  alice.choose(bob);
  game.resolve();
  alice.choose("G");
  expect(alice.manaPool, "Alice targets Bob, for one mana").toBe("{G}");
  game.advanceTo("precombat main", alice);
  alice.choose(carol);
  game.resolve();
  alice.choose("G");
  expect(alice.manaPool, "In her next turn she targets Carol, for two").toBe("{G}{G}");
});
