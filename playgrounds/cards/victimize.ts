import { expect, scenario } from "judgecall";

export const about = "Victimize";

export const mustSacrifice = scenario(({ game, alice }) => {
  game.supplyMana();
  const victimize = alice.put("hand", "Victimize");
  const giant = alice.put("graveyard", "Hill Giant");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  alice.cast(victimize, { targets: [giant, angel] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose([])),
    "Alice can't decline to sacrifice",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, giant.zone, angel.zone], "She gives up the Bears for the Giant and the Angel").toEqual([
    "graveyard",
    "battlefield",
    "battlefield",
  ]);
});

export const oneTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const victimize = alice.put("hand", "Victimize");
  const giant = alice.put("graveyard", "Hill Giant");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const cremate = bob.put("hand", "Cremate");

  alice.cast(victimize, { targets: [giant, angel] });
  bob.cast(cremate, { targets: [angel] });
  game.resolveAll();
  expect([bears.zone, giant.zone, angel.zone], "Alice sacrifices the Bears and gets only the Giant").toEqual([
    "graveyard",
    "battlefield",
    "exile",
  ]);
});

export const bothTargetsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const victimize = alice.put("hand", "Victimize");
  const giant = alice.put("graveyard", "Hill Giant");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const crypt = bob.put("battlefield", "Tormod's Crypt");

  alice.cast(victimize, { targets: [giant, angel] });
  bob.activate(crypt, { targets: [alice] });
  game.resolveAll();
  expect([victimize.zone, bears.zone], "Victimize doesn't resolve, and Alice keeps the Bears").toEqual([
    "graveyard",
    "battlefield",
  ]);
});

export const chosenLate = scenario(({ game, alice }) => {
  game.supplyMana();
  const victimize = alice.put("hand", "Victimize");
  const giant = alice.put("graveyard", "Hill Giant");
  const angel = alice.put("graveyard", "Serra Angel");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");

  expect(
    alice.canCast(victimize, { targets: [giant, bears] }),
    "The Bears, still on the battlefield, can't be a target",
  ).toBe(false);
  alice.cast(victimize, { targets: [giant, angel] });
  expect([game.question, bears.zone], "Nothing is chosen or sacrificed in casting it").toEqual([
    undefined,
    "battlefield",
  ]);
  game.resolve();
  alice.choose(bears);
  expect(bears.zone, "Alice picks the Bears on resolution, and they stay dead").toBe("graveyard");
});

export const twoTargets = scenario(({ game, alice }) => {
  game.supplyMana();
  const victimize = alice.put("hand", "Victimize");
  const giant = alice.put("graveyard", "Hill Giant");
  alice.put("battlefield", "Grizzly Bears");
  expect(alice.canCast(victimize, { targets: [giant] }), "Alice can't cast it with only the Giant to target").toBe(
    false,
  );

  const angel = alice.put("graveyard", "Serra Angel");
  expect(alice.canCast(victimize, { targets: [giant, angel] }), "With a second card she can").toBe(true);
});
