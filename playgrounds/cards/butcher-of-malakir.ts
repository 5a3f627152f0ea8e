import { expect, scenario } from "judgecall";

export const about = "Butcher of Malakir";

export const dyingTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Butcher of Malakir");
  alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Darksteel Myr");
  bob.put("battlefield", "Darksteel Myr");

  alice.cast(alice.put("hand", "Wrath of God"));
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "The Butcher triggers for itself and for the Bears").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely();
  expect(bob.cards("battlefield"), "Bob sacrifices both his indestructible Myr").toEqual([]);
});

export const chainReaction = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Butcher of Malakir");
  bob.put("battlefield", "Butcher of Malakir");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  bears.destroy();
  game.resolve();
  bob.choose(giant);
  expect(
    [giant.zone, game.stack[0]?.controller],
    "Alice's Butcher takes Bob's Giant, which triggers his Butcher",
  ).toEqual(["graveyard", bob]);
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.cards("battlefield")],
    "It goes back and forth until neither has a creature",
  ).toEqual([[], []]);
});

export const twoButchers = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Butcher of Malakir");
  alice.put("battlefield", "Butcher of Malakir");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");

  bears.destroy();
  game.chooseFreely();
  game.resolve();
  bob.choose(giant);
  expect([giant.zone, angel.zone], "The first trigger takes one of Bob's creatures").toEqual([
    "graveyard",
    "battlefield",
  ]);
  game.resolve();
  expect(angel.zone, "The second takes another").toBe("graveyard");
});
