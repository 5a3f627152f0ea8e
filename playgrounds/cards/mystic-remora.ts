import { expect, scenario } from "judgecall";

export const about = "Mystic Remora";

export const costGrows = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const remora = alice.put("battlefield", "Mystic Remora");

  game.advanceTo("upkeep", alice);
  expect(
    [game.stack[0]?.kind, remora.counters("age")],
    "Cumulative upkeep triggers in Alice's upkeep, with no counter added yet",
  ).toEqual(["triggered", 0]);
  alice.addMana("{U}{U}{U}");
  game.resolve();
  alice.choose(true);
  expect(
    [remora.counters("age"), alice.manaPool],
    "The first time, it gets one counter and she pays one of her three mana",
  ).toEqual([1, "{U}{U}"]);

  game.advanceTo("upkeep", alice);
  alice.addMana("{U}{U}{U}");
  game.resolve();
  alice.choose(true);
  expect([remora.counters("age"), alice.manaPool], "The next time, it has two and she pays two").toEqual([2, "{U}"]);

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(remora.zone, "The third time she doesn't pay, and sacrifices it").toBe("graveyard");
});

export const goneBeforeTheUpkeepResolves = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const remora = alice.put("battlefield", "Mystic Remora");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "The upkeep ability is on the stack").toHaveLength(1);
  remora.destroy();
  game.resolve();
  expect(game.question, "With the Remora gone, Alice isn't asked to pay").toBeUndefined();
});

export const payingIsOptional = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const remora = alice.put("battlefield", "Mystic Remora", { counters: { age: 3 } });

  game.advanceTo("upkeep", alice);
  alice.addMana("{U}{U}{U}{U}");
  game.resolve();
  expect(
    [remora.counters("age"), game.isLegal(() => alice.choose(true))],
    "The Remora gets a fourth counter, and Alice could pay with her four mana",
  ).toEqual([4, true]);
  alice.choose(false);
  expect(remora.zone, "She declines, and sacrifices it").toBe("graveyard");
});

export const noPartialPayment = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const remora = alice.put("battlefield", "Mystic Remora", { counters: { age: 3 } });

  game.advanceTo("upkeep", alice);
  alice.addMana("{U}{U}{U}");
  game.resolve();
  expect(
    [remora.zone, alice.manaPool],
    "With three of the four mana, Alice can pay none of it, and the Remora goes",
  ).toEqual(["graveyard", "{U}{U}{U}"]);
});
