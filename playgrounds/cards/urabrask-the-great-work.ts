import { expect, scenario } from "judgecall";

export const about = "Urabrask // The Great Work";

export const normalRules = scenario(({ game, alice, bob }) => {
  const saga = alice.put("battlefield", "The Great Work", { counters: { lore: 2 } });
  const divination = bob.put("graveyard", "Divination");

  saga.addCounters("lore", 1, { asEffect: true });
  game.resolveAll();
  expect(alice.canCast(divination), "With no mana, Alice can't cast Divination from Bob's graveyard").toBe(false);
  game.supplyMana();
  expect(alice.canCast(divination), "With mana, in her main phase, she can").toBe(true);
  alice.cast(alice.put("hand", "Sol Ring"));
  expect(alice.canCast(divination), "She can't while a spell is on the stack").toBe(false);
  game.advanceTo("end");
  expect(alice.canCast(divination), "She can't in her end step").toBe(false);
});

export const priorityDecides = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const saga = alice.put("battlefield", "The Great Work", { counters: { lore: 2 } });
  const think = bob.put("graveyard", "Think Twice");

  saga.addCounters("lore", 1, { asEffect: true });
  game.resolve();
  expect(game.priority, "After chapter III resolves, Alice has priority").toBe(alice);
  expect(bob.canCast(think, { using: "flashback" }), "If she passed, Bob could flash back his Think Twice").toBe(true);
  alice.cast(think, { using: "normal" });
  expect(
    [think.controller, bob.canCast(think, { using: "flashback" })],
    "She casts it first, and he no longer can",
  ).toEqual([alice, false]);
});

export const whatCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const urabrask = alice.put("battlefield", "Urabrask");
  const divination = alice.put("hand", "Divination");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(divination);
  bob.cast(bob.put("hand", "Remand"), { targets: [divination] });
  game.resolveAll();
  alice.cast(alice.put("hand", "Weather the Storm"));
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.life, alice.canActivate(urabrask)],
    "Two spells and two storm copies aren't enough for Urabrask",
  ).toEqual([29, false]);

  alice.cast(bolt, { targets: [bob] });
  bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [bolt] });
  game.resolveAll();
  expect(
    alice.canActivate(urabrask),
    "A third spell is, though one of the three was countered and one was bounced",
  ).toBe(true);
});

export const usesTheStack = scenario(({ game, alice, bob }) => {
  const urabrask = alice.put("battlefield", "Urabrask");
  alice.addMana("{R}");
  bob.addMana("{U}");

  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(
    [game.stack[0]?.source, alice.manaPool],
    "The trigger is on the stack, and Alice has no mana from it yet",
  ).toEqual([urabrask, ""]);
  bob.cast(bob.put("hand", "Stifle"));
  game.resolveAll();
  expect([bob.life, alice.manaPool], "Bob Stifles it, so there is no extra damage and no mana").toEqual([18, ""]);
});
