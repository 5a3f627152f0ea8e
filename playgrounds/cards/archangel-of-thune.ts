import { expect, scenario } from "judgecall";

export const about = "Archangel of Thune";

export const twoLifelinkers = scenario(({ game, alice }) => {
  const archangel = alice.put("battlefield", "Archangel of Thune");
  const child = alice.put("battlefield", "Child of Night");

  alice.attack(archangel, child);
  game.advanceTo("combat damage");
  game.chooseFreely();
  game.resolveAll();
  expect(archangel.counters("+1/+1"), "The Archangel and the Child hit together, for two counters each").toBe(2);
});

export const oneLifelinker = scenario(({ game, alice, bob }) => {
  const archangel = alice.put("battlefield", "Archangel of Thune");
  const first = bob.put("battlefield", "Ornithopter");
  const second = bob.put("battlefield", "Birds of Paradise");

  alice.attack(archangel);
  bob.block([first, archangel], [second, archangel]);
  game.advanceTo("combat damage");
  alice.choose([
    [first, 2],
    [second, 1],
  ]);
  game.resolveAll();
  expect([alice.life, archangel.counters("+1/+1")], "Damage to two blockers gains 3 life, for one counter").toEqual([
    23, 1,
  ]);
});

export const tooLateToSave = scenario(({ game, alice, bob }) => {
  const archangel = alice.put("battlefield", "Archangel of Thune");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const corpse = bob.put("battlefield", "Walking Corpse");

  alice.attack(archangel, bears);
  bob.block([corpse, bears]);
  game.advanceTo("end of combat");
  expect(
    [bears.zone, archangel.counters("+1/+1")],
    "The Bears die of exactly lethal damage before the counters come",
  ).toEqual(["graveyard", 1]);
});

export const forEach = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const archangel = alice.put("battlefield", "Archangel of Thune");
  bob.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Congregate"), { targets: [alice] });
  game.resolveAll();
  expect(
    [alice.life, archangel.counters("+1/+1")],
    "Congregate gains 2 for each of two creatures, for one counter",
  ).toEqual([24, 1]);
});
