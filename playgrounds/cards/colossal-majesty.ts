import { expect, scenario } from "judgecall";

export const about = "Colossal Majesty";

export const goneByResolution = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Colossal Majesty");
  const angel = alice.put("battlefield", "Serra Angel");

  game.advanceTo("upkeep", alice);
  expect(game.stack, "The Angel makes it trigger").toHaveLength(1);
  angel.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "The Angel dies in response, and Alice draws nothing").toEqual([]);
});

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Colossal Majesty");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  game.advanceTo("upkeep", alice);
  alice.cast(growth, { targets: [bears] });
  game.resolve();
  expect(
    [bears.power, game.stack.length],
    "Alice grows the Bears at her first chance, in her upkeep, and nothing has triggered",
  ).toEqual([5, 0]);

  bears.addCounters("+1/+1", 2);
  game.advanceTo("upkeep", alice);
  expect(game.stack, "It triggers next turn, when they are big from the start").toHaveLength(1);
});

export const anotherCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  alice.put("battlefield", "Colossal Majesty");
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  game.advanceTo("upkeep", alice);
  angel.destroy();
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand"), "The grown Bears stand in for the dead Angel, and Alice draws").toEqual(["Wastes"]);
});

export const justOneCard = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Colossal Majesty");
  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Craw Wurm");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.cards("hand"), "With the Angel and the Wurm, Alice draws one card").toHaveLength(1);
});
