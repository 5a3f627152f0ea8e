import { expect, scenario } from "judgecall";

export const about = "Twinning Staff";

export const copiedCards = scenario(({ game, alice }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  const mastery = alice.put("hand", "Mizzix's Mastery");
  const dead = alice.put("graveyard", "Divination");
  const divination = alice.put("hand", "Divination");

  alice.cast(mastery, { using: "normal", targets: [dead] });
  game.resolve();
  alice.choose(true);
  expect(game.stack, "Mizzix's Mastery copies a card, so Alice gets just one Divination").toHaveLength(1);
  game.resolveAll();
  alice.cast(divination);
  alice.activate(staff, { targets: [divination] });
  game.resolve();
  expect(game.stack, "Copying a spell gives two copies beside the original").toHaveLength(3);
});

export const damageDivision = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  const arc = alice.put("hand", "Arc Lightning");
  const wall = bob.put("battlefield", "Wall of Stone");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(arc, { targets: [wall, bob] });
  alice.choose([
    [wall, 2],
    [bob, 1],
  ]);
  alice.activate(staff, { targets: [arc] });
  game.resolve();
  alice.choose(angel);
  game.chooseFreely(false);
  game.resolveAll();
  expect(
    [angel.damage, wall.damage, bob.life],
    "One copy moves the Wall's 2 to the Angel, and all three spells split 2 and 1",
  ).toEqual([2, 4, 17]);
});

export const counterDivision = scenario(({ game, alice }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  const defend = alice.put("hand", "Defend the Celestus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(defend, { targets: [bears, lions] });
  alice.choose([
    [bears, 2],
    [lions, 1],
  ]);
  alice.activate(staff, { targets: [defend] });
  game.resolve();
  alice.choose(giant);
  game.chooseFreely(false);
  game.resolveAll();
  expect(
    [giant.counters("+1/+1"), bears.counters("+1/+1"), lions.counters("+1/+1")],
    "One copy moves the Bears' two counters to the Giant, and all three spells split 2 and 1",
  ).toEqual([2, 4, 3]);
});

export const several = scenario(({ game, alice }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  alice.put("battlefield", "Twinning Staff");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  alice.activate(staff, { targets: [divination] });
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "With two Staffs, there are three copies and the original").toHaveLength(4);

  const third = alice.put("battlefield", "Twinning Staff");
  alice.activate(third, { targets: [divination] });
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "With three, copying it again adds four more").toHaveLength(8);
});

export const notCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  alice.put("battlefield", "Guttersnipe");
  const divination = alice.put("hand", "Divination");

  alice.cast(divination);
  game.resolve();
  alice.activate(staff, { targets: [divination] });
  game.resolve();
  game.resolve();
  game.resolve();
  expect(
    [alice.cards("hand").length, divination.zone],
    "Two copies of Divination resolve while the original waits",
  ).toEqual([4, "stack"]);
  game.resolveAll();
  expect(bob.life, "Guttersnipe triggered only for the original").toBe(18);
});

export const anyOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Twinning Staff");
  const zada = alice.put("battlefield", "Zada, Hedron Grinder");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(growth, { targets: [zada] });
  game.resolve();
  alice.choose([bears, lions]);
  alice.choose(giant);
  alice.choose([bears, giant, lions]);
  expect(
    game.stack.map((item) => item.targets),
    "Alice puts the extra copy, for the Giant, between Zada's two",
  ).toEqual([[bears], [giant], [lions], [zada]]);
});

export const newTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Twinning Staff");
  const zada = alice.put("battlefield", "Zada, Hedron Grinder");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const growth = alice.put("hand", "Giant Growth");

  alice.cast(growth, { targets: [zada] });
  game.resolve();
  alice.choose(giant);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [bears.power, giant.power],
    "Zada's copy has to target the Bears, but the extra one can target Bob's Giant",
  ).toEqual([5, 6]);
});
