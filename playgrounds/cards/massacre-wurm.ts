import { expect, scenario } from "judgecall";

export const about = "Massacre Wurm";

export const diesWithThem = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = alice.put("battlefield", "Massacre Wurm");
  bob.put("battlefield", "Grizzly Bears");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolveAll();
  expect([wurm.zone, bob.life], "The Wurm dies with the Bears, and Bob still loses 2").toEqual(["graveyard", 18]);
});

export const youLoseFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.life = 2;
  bob.life = 6;
  alice.put("battlefield", "Massacre Wurm");
  const lions = bob.put("battlefield", "Savannah Lions");
  bob.put("battlefield", "Grizzly Bears");
  const quake = alice.put("hand", "Earthquake");

  lions.destroy();
  game.resolve();
  expect(bob.life, "The Wurm takes Bob to 4 when his Lions die").toBe(4);
  alice.cast(quake, { x: 2 });
  game.resolveAll();
  expect(
    [game.winner, bob.life],
    "Earthquake kills Alice and the Bears together, so Bob wins at 2 life, which the Wurm never takes",
  ).toEqual([bob, 2]);
});

export const laterCreatures = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");

  alice.put("battlefield", "Massacre Wurm", { asEffect: true });
  game.resolve();
  const bears = bob.put("battlefield", "Grizzly Bears", { asEffect: true });
  expect(
    [giant.toughness, bears.toughness],
    "The Giant is down to 1 toughness, but Bears that enter later keep their 2",
  ).toEqual([1, 2]);
});

export const anyDeathCounts = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  const wurm = alice.put("battlefield", "Massacre Wurm", { asEffect: true });
  game.resolveAll();
  expect(bob.life, "Bob loses 2 for the Bears that the -2/-2 kills").toBe(18);
  giant.sacrifice();
  game.resolveAll();
  expect(bob.life, "He loses 2 more for sacrificing the Giant").toBe(16);
  wurm.destroy();
  angel.destroy();
  game.resolveAll();
  expect(bob.life, "He loses nothing for a death after the Wurm is gone").toBe(16);
});
