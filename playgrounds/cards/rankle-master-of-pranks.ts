import { expect, scenario } from "judgecall";

export const about = "Rankle, Master of Pranks";

export const discardTogether = scenario(({ game, alice, bob }) => {
  const rankle = alice.put("battlefield", "Rankle, Master of Pranks");
  const forest = alice.put("hand", "Forest");
  alice.put("hand", "Shock");
  const island = bob.put("hand", "Island");
  bob.put("hand", "Murder");

  alice.attack(rankle);
  game.advanceTo("combat damage");
  alice.choose([0]);
  game.resolve();
  alice.choose(forest);
  expect(
    [game.question?.player, forest.zone, bob.canLookAt(forest)],
    "Alice has picked first, and Bob must pick without seeing her card",
  ).toEqual([bob, "hand", false]);
  bob.choose(island);
  expect([forest.zone, island.zone], "Then both cards are discarded").toEqual(["graveyard", "graveyard"]);
});

export const sacrificeTogether = scenario(({ game, alice, bob }) => {
  const rankle = alice.put("battlefield", "Rankle, Master of Pranks");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Savannah Lions");

  alice.attack(rankle);
  game.advanceTo("combat damage");
  alice.choose([2]);
  game.resolve();
  alice.choose(bears);
  expect(
    [game.question?.player, bears.zone],
    "Alice has named the Bears, which are still there as Bob chooses",
  ).toEqual([bob, "battlefield"]);
  bob.choose(giant);
  expect([bears.zone, giant.zone], "Then both creatures die").toEqual(["graveyard", "graveyard"]);
});

export const printedOrder = scenario(({ game, alice, bob }) => {
  const rankle = alice.put("battlefield", "Rankle, Master of Pranks");

  alice.attack(rankle);
  game.advanceTo("combat damage");
  alice.choose([2, 1, 0]);
  game.resolve();
  expect(
    [alice.cards("hand"), bob.cards("hand")],
    "Both hands are empty for the discard, which comes first, so each player keeps the card drawn",
  ).toEqual([["Wastes"], ["Wastes"]]);
  expect(rankle.zone, "Bob has no creature to sacrifice, and Alice still loses Rankle").toBe("graveyard");
});

export const noneOrOnce = scenario(({ game, alice, bob }) => {
  const rankle = alice.put("battlefield", "Rankle, Master of Pranks");

  alice.attack(rankle);
  game.advanceTo("combat damage");
  expect(
    [game.isLegal(() => alice.choose([1])), game.isLegal(() => alice.choose([1, 1]))],
    "Alice could choose the second mode once, but not twice",
  ).toEqual([true, false]);
  alice.choose([]);
  game.resolveAll();
  expect([alice.life, bob.life, rankle.zone], "She chooses none, and nothing happens beyond the combat damage").toEqual(
    [20, 17, "battlefield"],
  );
});

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    const rankle = alice.put("battlefield", "Rankle, Master of Pranks");

    alice.attack([rankle, carol]);
    game.advanceTo("combat damage");
    alice.choose([1]);
    game.resolve();
    expect([alice.life, carol.life], "Alice's team goes from 30 to 28, and Carol's from 27 to 25").toEqual([28, 25]);
  },
  { format: "two-headed giant", players: 4 },
);
