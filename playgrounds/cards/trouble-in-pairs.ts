import { expect, scenario } from "judgecall";

export const about = "Trouble in Pairs";

export const whatIsExtra = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Trouble in Pairs");
  const warp = alice.put("hand", "Time Warp");
  const sage = alice.put("battlefield", "Sage of Hours", { counters: { "+1/+1": 5 } });

  alice.cast(warp, { targets: [alice] });
  game.resolveAll();
  alice.activate(sage);
  game.resolveAll();
  game.advanceTo("upkeep");
  expect(game.activePlayer, "The turns from Time Warp and Sage of Hours are both skipped, so Bob is next").toBe(bob);
  game.advanceTo("upkeep");
  expect(game.activePlayer, "Alice's ordinary turn isn't skipped").toBe(alice);
});

export const goneInTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const trouble = bob.put("battlefield", "Trouble in Pairs");
  const first = alice.put("hand", "Time Warp");
  const second = alice.put("hand", "Time Warp");

  alice.cast(first, { targets: [alice] });
  game.resolveAll();
  game.advanceTo("upkeep");
  expect(game.activePlayer, "While it stays, Alice's extra turn is skipped").toBe(bob);

  game.advanceTo("precombat main", alice);
  alice.cast(second, { targets: [alice] });
  game.resolveAll();
  trouble.destroy();
  game.advanceTo("upkeep");
  expect(game.activePlayer, "Destroyed after her second Time Warp resolves, it doesn't stop that turn").toBe(alice);
});

export const eachAttack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Trouble in Pairs");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const assault = alice.put("hand", "Relentless Assault");

  alice.attack(bears, giant);
  game.advanceTo("postcombat main");
  alice.cast(assault);
  game.resolveAll();
  alice.attack(bears, giant);
  game.resolveAll();
  expect(bob.cards("hand"), "Attacked by two creatures in each of two combats, Bob draws two cards").toHaveLength(2);
});

export const counteredCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Trouble in Pairs");
  const counterspell = bob.put("hand", "Counterspell");
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(bears);
  bob.cast(counterspell, { targets: [bears] });
  game.resolveAll();
  alice.cast(giant);
  game.resolveAll();
  expect(bob.cards("hand"), "The Bears were countered, but the Giant is Alice's second spell and Bob draws").toEqual([
    "Wastes",
  ]);
});

export const arrivesLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  const giant = alice.put("hand", "Hill Giant");

  alice.draw();
  alice.cast(bears);
  game.resolveAll();
  bob.put("battlefield", "Trouble in Pairs", { asEffect: true });
  alice.draw();
  game.resolveAll();
  expect(bob.cards("hand"), "Arriving after Alice's first draw, it triggers on her second").toHaveLength(1);
  alice.cast(giant);
  game.resolveAll();
  expect(bob.cards("hand"), "It triggers on her second spell too").toHaveLength(2);
});

export const allThree = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Trouble in Pairs");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const divination = alice.put("hand", "Divination");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(divination);
  game.resolveAll();
  alice.cast(ring);
  game.resolveAll();
  alice.attack(bears, giant);
  game.resolveAll();
  expect(bob.cards("hand"), "Bob draws for Alice's second card, her second spell and her attack").toHaveLength(3);
});
