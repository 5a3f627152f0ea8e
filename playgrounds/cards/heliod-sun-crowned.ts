import { expect, scenario } from "judgecall";

export const about = "Heliod, Sun-Crowned";

export const counterOnHeliod = scenario(({ game, alice }) => {
  game.supplyMana();
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const nectar = alice.put("hand", "Sacred Nectar");

  alice.cast(nectar);
  game.resolveAll();
  expect(
    [heliod.counters("+1/+1"), heliod.is("creature")],
    "Heliod puts the counter on himself, and still isn't a creature",
  ).toEqual([1, false]);
  alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Serra Angel");
  expect([heliod.power, heliod.toughness], "With devotion of five, he is a 6/6").toEqual([6, 6]);
});

export const oncePerGain = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const nectar = alice.put("hand", "Sacred Nectar");
  const congregate = alice.put("hand", "Congregate");
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");

  alice.cast(nectar);
  game.resolveAll();
  expect([alice.life, heliod.counters("+1/+1")], "Gaining 4 life gives one counter").toEqual([24, 1]);
  alice.cast(congregate, { targets: [alice] });
  game.resolveAll();
  expect(
    [alice.life, heliod.counters("+1/+1")],
    "Gaining 2 life for each of two creatures gives just one more",
  ).toEqual([28, 2]);
});

export const tooLateToSave = scenario(({ game, alice, bob }) => {
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const child = alice.put("battlefield", "Child of Night");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.attack(child);
  bob.block([elves, child]);
  game.advanceTo("combat damage");
  expect(
    [child.zone, game.stack[0]?.source],
    "The 2/1 lifelinker is dead of 1 damage while Heliod's trigger still waits",
  ).toEqual(["graveyard", heliod]);
});

export const twoLifelinkers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Heliod, Sun-Crowned");
  const child = alice.put("battlefield", "Child of Night");
  const hawk = alice.put("battlefield", "Healer's Hawk");

  alice.attack(child, hawk);
  game.advanceTo("combat damage");
  game.chooseFreely();
  expect(game.stack, "Two creatures with lifelink hit at once, and Heliod triggers twice").toHaveLength(2);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const heliod = alice.put("battlefield", "Heliod, Sun-Crowned");
  const mammoth = alice.put("battlefield", "War Mammoth");
  const elves = bob.put("battlefield", "Llanowar Elves");

  alice.activate(heliod, { targets: [mammoth] });
  game.resolve();
  alice.attack(mammoth);
  bob.block([elves, mammoth]);
  game.advanceTo("combat damage");
  alice.choose([
    [elves, 1],
    [bob, 2],
  ]);
  game.chooseFreely();
  expect(
    [alice.life, game.stack.length],
    "The trampling Mammoth hits the Elves and Bob for 3 life, and Heliod triggers once",
  ).toEqual([23, 1]);
});
