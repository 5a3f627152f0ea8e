import { expect, scenario } from "judgecall";

export const about = "Austere Command";

export const oneAfterAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Austere Command");
  bob.put("battlefield", "Zulaport Cutthroat");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(command, { modes: [2, 3] });
  game.resolveAll();
  expect(
    [bob.cards("battlefield"), alice.life],
    "All three die, but the Cutthroat drains only for itself and the Bears",
  ).toEqual([[], 18]);
});

export const seesEarlierMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Austere Command");
  bob.put("battlefield", "Zulaport Cutthroat");
  bob.put("battlefield", "Juggernaut");

  alice.cast(command, { modes: [0, 2] });
  game.resolveAll();
  expect(alice.life, "The Cutthroat drains for the Juggernaut, destroyed before it, and for itself").toBe(18);
});

export const returnsInBetween = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Austere Command");
  const light = alice.put("hand", "Banishing Light");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(light);
  game.resolveAll();
  expect(bears.zone, "Banishing Light holds the Bears in exile").toBe("exile");
  alice.cast(command, { modes: [1, 2] });
  game.resolve();
  expect(bears.zone, "They return as it is destroyed, and the second mode kills them").toBe("graveyard");
});

export const regenerateTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const command = alice.put("hand", "Austere Command");
  const once = bob.put("battlefield", "Clay Statue");
  const twice = bob.put("battlefield", "Clay Statue");

  alice.cast(command, { modes: [0, 3] });
  bob.activate(once);
  bob.activate(twice);
  bob.activate(twice);
  game.resolveAll();
  game.chooseFreely();
  expect(once.zone, "The Statue with one shield dies to the second mode").toBe("graveyard");
  expect(twice.zone, "The Statue with two shields survives").toBe("battlefield");
});
