import { expect, scenario } from "judgecall";

export const about = "Untimely Malfunction";

export const twoTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const malfunction = alice.put("hand", "Untimely Malfunction");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const breath = bob.put("hand", "Frost Breath");
  const shock = bob.put("hand", "Shock");

  bob.cast(breath, { targets: [bears, giant] });
  bob.cast(shock, { targets: [bears] });
  expect(
    alice.canCast(malfunction, { modes: [1], targets: [shock] }),
    "Alice could redirect Shock, with its one target",
  ).toBe(true);
  expect(
    alice.canCast(malfunction, { modes: [1], targets: [breath] }),
    "She can't target Frost Breath, which has two",
  ).toBe(false);
  game.resolve();
  expect(
    [bears.zone, alice.canCast(malfunction, { modes: [1], targets: [breath] })],
    "She still can't after one of them has died",
  ).toEqual(["graveyard", false]);
});

export const alreadyBlocking = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giant = alice.put("battlefield", "Hill Giant");
  const malfunction = alice.put("hand", "Untimely Malfunction");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.attack(giant);
  bob.block([bears, giant]);
  alice.cast(malfunction, { modes: [2], targets: [bears] });
  game.resolveAll();
  expect(bears.blocking, "The Bears go on blocking").toBe(true);
  game.advanceTo("end of combat");
  expect([bob.life, giant.damage], "They stop the Giant and deal their damage").toEqual([20, 2]);
});

export const mustChange = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const knight = bob.put("battlefield", "Black Knight");
  bob.put("battlefield", "Serra Angel");
  const blade = bob.put("hand", "Doom Blade");

  bob.cast(blade, { targets: [bears] });
  alice.cast(alice.put("hand", "Untimely Malfunction"), { modes: [1], targets: [blade] });
  const giant = bob.put("battlefield", "Hill Giant", { asEffect: true });
  bears.sacrifice();
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(knight)),
    "Alice can't pick a black creature for Doom Blade",
  ).toBe(false);
  alice.choose(giant);
  game.resolveAll();
  expect(giant.zone, "The first target is gone, and she picks a Giant that arrived in response").toBe("graveyard");
});

export const forcedOrStuck = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  const first = bob.put("hand", "Murder");
  const second = bob.put("hand", "Murder");

  bob.cast(first, { targets: [bears] });
  alice.cast(alice.put("hand", "Untimely Malfunction"), { modes: [1], targets: [first] });
  game.resolveAll();
  expect([bears.zone, angel.zone], "Alice has to move Murder to the only other creature, her Angel").toEqual([
    "battlefield",
    "graveyard",
  ]);
  bob.cast(second, { targets: [bears] });
  alice.cast(alice.put("hand", "Untimely Malfunction"), { modes: [1], targets: [second] });
  game.resolveAll();
  expect(bears.zone, "With no other creature left, the second Murder keeps its target").toBe("graveyard");
});
