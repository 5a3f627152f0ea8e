import { expect, scenario } from "judgecall";

export const about = "The Eldest Reborn";

export const ownerLeaves = scenario(
  ({ game, alice, bob }) => {
    const saga = alice.put("battlefield", "The Eldest Reborn", { counters: { lore: 2 } });
    const angel = bob.put("graveyard", "Serra Angel");

    saga.addCounters("lore", 1, { asEffect: true });
    game.resolve();
    expect([angel.zone, angel.controller], "Alice takes Bob's Angel").toEqual(["battlefield", alice]);
    bob.concede();
    expect(alice.cards("battlefield"), "When Bob leaves the game, it goes too").toEqual([]);
  },
  { players: 3 },
);

export const youLeave = scenario(
  ({ game, alice, bob }) => {
    const saga = alice.put("battlefield", "The Eldest Reborn", { counters: { lore: 2 } });
    const angel = bob.put("graveyard", "Serra Angel");

    saga.addCounters("lore", 1, { asEffect: true });
    game.resolve();
    alice.concede();
    expect(angel.zone, "Alice leaves the game, and the Angel that she took is exiled").toBe("exile");
  },
  { players: 3 },
);

export const sacrificeInOrder = scenario(({ game, alice, bob, carol }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const jace = carol.put("battlefield", "Jace Beleren");
  carol.put("battlefield", "Savannah Lions");

  alice.put("battlefield", "The Eldest Reborn", { asEffect: true });
  game.resolve();
  bob.choose(bears);
  expect(
    [game.question?.player, bears.zone],
    "Bob has named his Bears, which are still there as Carol chooses",
  ).toEqual([carol, "battlefield"]);
  carol.choose(jace);
  expect([bears.zone, jace.zone], "Then the Bears and her Jace go together").toEqual(["graveyard", "graveyard"]);
});

export const inAnOpponentsTurn = scenario(({ game, alice, bob, carol }) => {
  game.startAt("precombat main", carol);
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  carol.put("battlefield", "Savannah Lions");
  carol.put("battlefield", "Serra Angel");
  bob.draw(2);
  carol.put("hand", "Shock");
  carol.put("hand", "Murder");

  const saga = alice.put("battlefield", "The Eldest Reborn", { asEffect: true });
  game.resolve();
  expect(game.question?.player, "In Carol's turn, she picks her sacrifice before Bob").toBe(carol);
  game.chooseFreely();
  saga.addCounters("lore", 1, { asEffect: true });
  game.resolve();
  expect(game.question?.player, "She also picks her discard first").toBe(carol);
  game.chooseFreely();
});

export const discardInOrder = scenario(({ game, alice, bob, carol }) => {
  const saga = alice.put("battlefield", "The Eldest Reborn", { counters: { lore: 1 } });
  const forest = bob.put("hand", "Forest");
  bob.put("hand", "Shock");
  const island = carol.put("hand", "Island");
  carol.put("hand", "Murder");

  saga.addCounters("lore", 1, { asEffect: true });
  game.resolve();
  bob.choose(forest);
  expect(
    [game.question?.player, forest.zone, carol.canLookAt(forest)],
    "Bob has picked first, and Carol must pick without seeing his card",
  ).toEqual([carol, "hand", false]);
  carol.choose(island);
  expect([forest.zone, island.zone], "Then both cards are discarded").toEqual(["graveyard", "graveyard"]);
});
