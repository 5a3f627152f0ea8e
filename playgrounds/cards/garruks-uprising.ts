import { expect, scenario } from "judgecall";

export const about = "Garruk's Uprising";

export const staticBoost = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Uprising");
  alice.put("battlefield", "Glorious Anthem");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(giant);
  game.resolveAll();
  expect(alice.cards("hand"), "The Anthem makes the Giant enter as a 4/4, so Alice draws").toHaveLength(1);
});

export const countersAndCopies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Uprising");
  const ballista = alice.put("hand", "Walking Ballista");
  const clone = alice.put("hand", "Clone");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(ballista, { x: 4 });
  game.resolveAll();
  expect(alice.cards("hand"), "The Ballista enters with four counters, so Alice draws").toEqual(["Clone", "Wastes"]);

  alice.cast(clone);
  game.resolve();
  alice.choose(angel);
  game.resolveAll();
  expect(alice.cards("hand"), "Clone enters as a Serra Angel, so she draws again").toEqual(["Wastes", "Wastes"]);
});

export const noBigCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const uprising = alice.put("hand", "Garruk's Uprising");
  alice.put("battlefield", "Hill Giant");

  alice.cast(uprising);
  game.resolve();
  expect(game.stack, "With only a 3/3, nothing triggers").toHaveLength(0);

  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Garruk's Uprising", { asEffect: true });
  expect(game.stack, "With a 4/4 around, a second Uprising does trigger").toHaveLength(1);
});

export const goneByResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const uprising = alice.put("hand", "Garruk's Uprising");
  const angel = alice.put("battlefield", "Serra Angel");

  alice.cast(uprising);
  game.resolve();
  expect(game.stack, "The Angel makes the Uprising trigger").toHaveLength(1);
  angel.destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "The Angel is gone by then, so Alice draws nothing").toEqual([]);
});

export const anotherCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const uprising = alice.put("hand", "Garruk's Uprising");
  const angel = alice.put("battlefield", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(uprising);
  game.resolve();
  angel.destroy();
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();
  expect(alice.cards("hand"), "The grown Bears stand in for the dead Angel, and Alice draws").toEqual(["Wastes"]);
});

export const drawIsSafe = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Garruk's Uprising");
  const disfigure = bob.put("hand", "Disfigure");
  const murder = bob.put("hand", "Murder");

  const angel = alice.put("battlefield", "Serra Angel", { asEffect: true });
  bob.cast(disfigure, { targets: [angel] });
  game.resolveAll();
  expect([angel.power, alice.cards("hand").length], "The Angel shrinks to 2/2 in response, and Alice draws").toEqual([
    2, 1,
  ]);

  const wurm = alice.put("battlefield", "Craw Wurm", { asEffect: true });
  bob.cast(murder, { targets: [wurm] });
  game.resolveAll();
  expect([wurm.zone, alice.cards("hand").length], "The Wurm dies in response, and she draws again").toEqual([
    "graveyard",
    2,
  ]);
});

export const justOneCard = scenario(({ game, alice }) => {
  game.supplyMana();
  const uprising = alice.put("hand", "Garruk's Uprising");
  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Craw Wurm");

  alice.cast(uprising);
  game.resolveAll();
  expect(alice.cards("hand"), "With the Angel and the Wurm, Alice draws one card").toHaveLength(1);
});
