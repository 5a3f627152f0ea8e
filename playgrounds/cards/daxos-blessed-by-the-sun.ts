import { expect, scenario } from "judgecall";

export const about = "Daxos, Blessed by the Sun";

export const devotionDrops = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const daxos = alice.put("battlefield", "Daxos, Blessed by the Sun");
  const prison = alice.put("battlefield", "Ghostly Prison");

  bob.cast(bob.put("hand", "Shock"), { targets: [daxos] });
  game.resolve();
  expect([daxos.zone, daxos.toughness], "With devotion 3, Daxos survives Shock").toEqual(["battlefield", 3]);
  prison.destroy();
  expect(daxos.zone, "When Ghostly Prison is destroyed, the same damage kills him").toBe("graveyard");
});

export const togetherWithOthers = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Daxos, Blessed by the Sun");
  alice.put("graveyard", "Grizzly Bears");

  alice.cast(alice.put("hand", "Rise of the Dark Realms"));
  game.resolveAll();
  expect(alice.life, "Alice gains 1 for the Bears that enter with Daxos").toBe(21);
  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolveAll();
  expect(alice.life, "She gains 1 more when they die with him").toBe(22);
});

export const passingEachOther = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Encroaching Mycosynth");
  const daxos = alice.put("battlefield", "Daxos, Blessed by the Sun");
  const thopter = alice.put("graveyard", "Ornithopter");
  const welder = bob.put("battlefield", "Goblin Welder");

  bob.activate(welder, { targets: [daxos, thopter] });
  game.resolveAll();
  expect([thopter.zone, alice.life], "Ornithopter enters as Daxos dies, for no life").toEqual(["battlefield", 20]);
  welder.untap();
  bob.activate(welder, { targets: [thopter, daxos] });
  game.resolveAll();
  expect([daxos.zone, alice.life], "It dies as he enters, again for no life").toEqual(["battlefield", 20]);
});

export const toughnessEverywhere = scenario(({ alice }) => {
  alice.put("battlefield", "Serra Angel");
  const daxos = alice.put("hand", "Daxos, Blessed by the Sun");

  expect(daxos.toughness, "In Alice's hand he has 2 toughness, from the Angel's devotion").toBe(2);
  daxos.moveTo("graveyard");
  expect(daxos.toughness, "He has 2 in her graveyard too").toBe(2);
});

export const battlesCount = scenario(({ alice }) => {
  const daxos = alice.put("battlefield", "Daxos, Blessed by the Sun");
  const invasion = alice.put("battlefield", "Invasion of Belenon");

  expect(
    [invasion.controller, daxos.toughness],
    "Bob protects the Invasion, but Alice controls it, so its white symbol gives Daxos 3 toughness",
  ).toEqual([alice, 3]);
});
