import { expect, scenario } from "judgecall";

export const about = "Torment of Hailfire";

export const oneAtATime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const torment = alice.put("hand", "Torment of Hailfire");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const cutthroat = bob.put("battlefield", "Zulaport Cutthroat");
  const giant = bob.put("battlefield", "Hill Giant");

  alice.cast(torment, { x: 3 });
  game.resolve();
  bob.choose(bears);
  bob.choose(cutthroat);
  bob.choose(true);
  game.resolveAll();
  expect([giant.zone, alice.life], "The Cutthroat drains for the Bears and itself, but not for the Giant").toEqual([
    "graveyard",
    18,
  ]);
});

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const none = alice.put("hand", "Torment of Hailfire");
  const once = alice.put("hand", "Torment of Hailfire");

  alice.cast(none, { x: 0 });
  game.resolveAll();
  expect([none.zone, bob.life], "For X = 0 it resolves and Bob loses nothing").toEqual(["graveyard", 20]);
  alice.cast(once, { x: 1 });
  game.resolveAll();
  expect(bob.life, "For X = 1 he loses 3").toBe(17);
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol, dave }) => {
    game.supplyMana();
    const torment = alice.put("hand", "Torment of Hailfire");
    const bears = carol.put("battlefield", "Grizzly Bears");
    const shock = dave.put("hand", "Shock");

    alice.cast(torment, { x: 2 });
    game.resolve();
    carol.choose(true);
    dave.choose(true);
    expect([bears.zone, shock.zone], "The first time, Carol sacrifices and Dave discards").toEqual([
      "graveyard",
      "graveyard",
    ]);
    expect(carol.life, "The second time, each of them loses 3 life").toBe(24);
  },
  { format: "two-headed giant" },
);

export const inTurnThenTogether = scenario(
  ({ game, alice, bob, carol, dave }) => {
    game.supplyMana();
    const torment = alice.put("hand", "Torment of Hailfire");
    const shock = bob.put("hand", "Shock");
    carol.put("battlefield", "Blood Artist");
    dave.put("battlefield", "Grizzly Bears");

    alice.cast(torment, { x: 2 });
    game.resolve();
    expect(game.question?.player, "Bob, next in turn order, chooses first").toBe(bob);
    bob.choose(true);
    carol.choose(true);
    expect(
      [dave.canLookAt(shock), bob.life],
      "Dave chooses last, before Bob's card is shown or the second round begins",
    ).toEqual([false, 20]);
    dave.choose(true);
    game.chooseFreely(alice);
    expect(
      game.stack,
      "The sacrifices are simultaneous, so Carol's Blood Artist sees Dave's Bears die too",
    ).toHaveLength(2);
    expect([shock.zone, bob.life, carol.life, dave.life], "Then the process repeats, and each of them loses 3").toEqual(
      ["graveyard", 17, 17, 17],
    );
  },
  { players: 4 },
);

export const noStateBasedActions = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const torment = alice.put("hand", "Torment of Hailfire");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const flight = bob.put("battlefield", "Flight", { attachedTo: bears });

  alice.cast(torment, { x: 2 });
  game.resolve();
  bob.choose(bears);
  expect([bears.zone, flight.zone], "With the Bears sacrificed, their Aura is still on the battlefield").toEqual([
    "graveyard",
    "battlefield",
  ]);
  bob.choose(true);
  expect([flight.zone, bob.life], "Bob sacrifices it next, and loses no life").toEqual(["graveyard", 20]);
});

export const freeChoice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const torment = alice.put("hand", "Torment of Hailfire");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");
  bob.put("hand", "Murder");

  alice.cast(torment, { x: 3 });
  game.resolve();
  bob.choose(false);
  expect(bob.life, "Bob may lose 3 life although he has cards and a creature").toBe(17);
  bob.choose("Discard a card");
  bob.choose(shock);
  expect([shock.zone, bob.revealed], "Next he discards Shock, without revealing anything first").toEqual([
    "graveyard",
    [],
  ]);
  bob.choose("Sacrifice a nonland permanent you control");
  expect([bears.zone, bob.life], "Last he sacrifices the Bears").toEqual(["graveyard", 17]);
});
