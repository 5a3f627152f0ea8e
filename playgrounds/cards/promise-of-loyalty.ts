import { expect, scenario } from "judgecall";

export const about = "Promise of Loyalty";

export const everyoneVows = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const promise = alice.put("hand", "Promise of Loyalty");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const treason = bob.put("hand", "Act of Treason");

  alice.cast(promise);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([])),
    "Alice can't opt out and sacrifice everything",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.counters("vow"), giant.counters("vow")], "Each player's remaining creature has a vow counter").toEqual([
    1, 1,
  ]);

  game.advanceTo("precombat main", bob);
  bob.cast(treason, { targets: [bears] });
  game.resolveAll();
  expect(bob.canAttack(bears), "Bob takes the Bears, but they can't attack Alice").toBe(false);
});

export const counterMoved = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const promise = alice.put("hand", "Promise of Loyalty");
  const giant = bob.put("battlefield", "Hill Giant");
  const nesting = bob.put("battlefield", "Nesting Grounds");

  alice.cast(promise);
  game.resolveAll();
  const bears = bob.put("battlefield", "Grizzly Bears");
  game.advanceTo("precombat main", bob);
  expect(bob.canAttack(giant), "With its vow counter, the Giant can't attack Alice").toBe(false);

  bob.activate(nesting, { ability: 1, targets: [giant, bears] });
  game.resolveAll();
  expect([giant.counters("vow"), bob.canAttack(giant)], "Without the counter, it can").toEqual([0, true]);
  expect([bears.counters("vow"), bob.canAttack(bears)], "The Bears now have the counter, and can attack too").toEqual([
    1,
    true,
  ]);
});
