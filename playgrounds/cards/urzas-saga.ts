import { expect, scenario } from "judgecall";

export const about = "Urza's Saga";

export const notTron = scenario(({ game, alice }) => {
  const saga = alice.put("battlefield", "Urza's Saga");
  const tower = alice.put("battlefield", "Urza's Tower");
  const mine = alice.put("battlefield", "Urza's Mine");

  alice.activate(tower);
  alice.activate(mine);
  expect(
    [saga.is("Urza's"), alice.manaPool],
    "The Saga is an Urza's land, but the Tower and Mine make one mana each",
  ).toEqual([true, "{C}{C}"]);

  mine.remove();
  const plant = alice.put("battlefield", "Urza's Power Plant");
  alice.activate(plant);
  expect(alice.manaPool, "With the Saga in place of the Mine, the Power Plant adds only one more").toBe("{C}{C}{C}");

  saga.moveTo("hand");
  alice.play(saga);
  game.resolveAll();
  alice.activate(saga);
  expect(alice.manaPool, "The Saga itself makes just one").toBe("{C}{C}{C}{C}");
});

export const sacrificed = scenario(({ game, alice }) => {
  game.startAt("draw");
  const saga = alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });

  game.advanceTo("precombat main");
  expect([saga.zone, game.stack.length], "The Saga stays while chapter III is on the stack").toEqual([
    "battlefield",
    1,
  ]);
  game.resolveAll();
  game.chooseFreely();
  expect(saga.zone, "Then it is sacrificed, land or not").toBe("graveyard");
});

export const keepsAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("hand", "Urza's Saga");

  alice.play(saga);
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  expect(saga.counters("lore"), "Two turns on, the Saga has reached chapter III").toBe(3);
  expect(alice.canActivate(saga, { ability: 0 }), "It can still tap for mana").toBe(true);
  alice.activate(saga, { ability: 1 });
  game.resolve();
  expect(alice.cards("battlefield"), "It can still make a Construct").toHaveLength(2);
});

export const playedNotCast = scenario(({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("hand", "Urza's Saga");

  expect(alice.canCast(saga), "Alice can't cast the Saga").toBe(false);
  alice.play(saga);
  expect([saga.zone, game.landsPlayed], "She plays it as her land for the turn").toEqual(["battlefield", 1]);
  expect(
    game.stack.map((item) => item.kind),
    "Only chapter I uses the stack",
  ).toEqual(["triggered"]);
});

export const exactCost = scenario(({ game, alice }) => {
  game.startAt("draw");
  alice.put("battlefield", "Urza's Saga", { counters: { lore: 2 } });
  const [ring, thopter, well, chalice, seat] = alice.setLibrary([
    "Sol Ring",
    "Ornithopter",
    "Witching Well",
    "Chalice of the Void",
    "Seat of the Synod",
  ]);

  game.advanceTo("precombat main");
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(well)),
    "Alice can't find Witching Well, which costs {U}",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(chalice)),
    "She can't find Chalice of the Void, which costs {X}{X}",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(seat)),
    "She can't find Seat of the Synod, which has no cost",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(thopter)),
    "She could find Ornithopter, which costs {0}",
  ).toBe(true);
  alice.choose(ring);
  expect(ring.zone, "She finds Sol Ring, which costs {1}").toBe("battlefield");
});
