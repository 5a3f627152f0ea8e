import { expect, scenario } from "judgecall";

export const about = "Bolt Bend";

export const twoTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bend = alice.put("hand", "Bolt Bend");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const breath = bob.put("hand", "Frost Breath");
  const shock = bob.put("hand", "Shock");

  bob.cast(breath, { targets: [bears, giant] });
  bob.cast(shock, { targets: [bears] });
  expect(alice.canCast(bend, { targets: [shock] }), "Alice could bend Shock, with its one target").toBe(true);
  expect(alice.canCast(bend, { targets: [breath] }), "She can't target Frost Breath, which has two").toBe(false);
  game.resolve();
  expect(
    [bears.zone, alice.canCast(bend, { targets: [breath] })],
    "She still can't after one of them has died",
  ).toEqual(["graveyard", false]);
});

export const sameTargetTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bend = alice.put("hand", "Bolt Bend");
  const giant = alice.put("battlefield", "Hill Giant");
  const warp = bob.put("hand", "Agony Warp");

  bob.cast(warp, { targets: [giant, giant] });
  expect(
    alice.canCast(bend, { targets: [warp] }),
    "Agony Warp targets the Giant twice, so Bolt Bend can't target it",
  ).toBe(false);
  const shock = bob.put("hand", "Shock");
  bob.cast(shock, { targets: [giant] });
  expect(alice.canCast(bend, { targets: [shock] }), "It can target a Shock that targets the Giant once").toBe(true);
});

export const costIsSettled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Craw Wurm");
  const bend = alice.put("hand", "Bolt Bend");
  const bolt = bob.put("hand", "Lightning Bolt");
  const murder = bob.put("hand", "Murder");

  bob.cast(bob.put("hand", "Giant Growth"), { targets: [wurm] });
  bob.cast(bolt, { targets: [alice] });
  alice.cast(bend);
  expect(bob.canCast(murder), "Bob can't cast Murder while Alice is casting Bolt Bend").toBe(false);
  alice.choose(bolt);
  bob.cast(murder, { targets: [wurm] });
  game.resolve();
  expect([wurm.zone, bend.manaSpent], "He kills the Wurm afterwards, and she has still paid only one mana").toEqual([
    "graveyard",
    1,
  ]);
  game.resolveAll();
  expect([alice.life, bob.life], "Bolt Bend works as usual").toEqual([20, 17]);
});

export const anyTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Craw Wurm");
  const bend = alice.put("hand", "Bolt Bend");
  const bolt = bob.put("hand", "Lightning Bolt");

  bob.cast(bolt, { targets: [alice] });
  alice.cast(bend, { targets: [bolt] });
  expect(bend.manaSpent, "Alice pays one mana to bend a Bolt that is aimed at her").toBe(1);
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "It hits Bob").toBe(17);
});

export const mustChange = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const knight = bob.put("battlefield", "Black Knight");
  bob.put("battlefield", "Serra Angel");
  const blade = bob.put("hand", "Doom Blade");

  bob.cast(blade, { targets: [bears] });
  alice.cast(alice.put("hand", "Bolt Bend"), { targets: [blade] });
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
  alice.cast(alice.put("hand", "Bolt Bend"), { targets: [first] });
  game.resolveAll();
  expect([bears.zone, angel.zone], "Alice has to move Murder to the only other creature, her Angel").toEqual([
    "battlefield",
    "graveyard",
  ]);
  bob.cast(second, { targets: [bears] });
  alice.cast(alice.put("hand", "Bolt Bend"), { targets: [second] });
  game.resolveAll();
  expect(bears.zone, "With no other creature left, the second Murder keeps its target").toBe("graveyard");
});
