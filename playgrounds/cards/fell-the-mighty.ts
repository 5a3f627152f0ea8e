import { expect, scenario } from "judgecall";

export const about = "Fell the Mighty";

export const targetSurvives = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Fell the Mighty"), { targets: [giant] });
  game.resolve();
  expect([giant.zone, angel.zone], "The targeted Giant lives, and the bigger Angel dies").toEqual([
    "battlefield",
    "graveyard",
  ]);
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Fell the Mighty"), { targets: [bears] });
  expect(game.stack[0]?.targets, "Alice targets her Bears").toEqual([bears]);
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(angel.zone, "Bob kills them in response, and his Angel survives").toBe("battlefield");
});

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel");
  const wolf = bob.put("battlefield", "Sacred Wolf");
  const knight = bob.put("battlefield", "Black Knight");

  alice.cast(alice.put("hand", "Fell the Mighty"), { targets: [angel] });
  alice.cast(alice.put("hand", "Last Gasp"), { targets: [angel] });
  game.resolveAll();
  expect(
    [angel.power, wolf.zone],
    "The Angel shrinks to 1 power in response, so the Wolf dies despite hexproof",
  ).toEqual([1, "graveyard"]);
  expect(knight.zone, "So does the Knight, despite protection from white").toBe("graveyard");
});
