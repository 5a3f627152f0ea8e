import { expect, scenario } from "judgecall";

export const about = "Notion Thief";

export const theRestStillHappens = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Notion Thief");
  const looter = bob.put("battlefield", "Merfolk Looter");
  const forest = bob.put("hand", "Forest");

  bob.activate(looter);
  game.resolve();
  expect([alice.cards("hand").length, forest.zone], "Alice gets the Looter's card, and Bob still discards").toEqual([
    1,
    "graveyard",
  ]);
  game.advanceTo("precombat main", bob);
  bob.cast(bob.put("hand", "Night's Whisper"));
  game.resolve();
  expect(
    [alice.cards("hand").length, bob.life],
    "She gets both cards from Night's Whisper, and he still loses the life",
  ).toEqual([3, 18]);
});

export const threeThieves = scenario(({ game, alice, bob, carol, dave }) => {
  alice.put("battlefield", "Notion Thief");
  const bobs = bob.put("battlefield", "Notion Thief");
  const carols = carol.put("battlefield", "Notion Thief");

  dave.draw();
  expect(game.question?.player, "Dave would draw, so he picks the first Thief").toBe(dave);
  dave.choose(bobs);
  expect(
    [game.question?.player, game.question?.options.length],
    "He picks Bob's, so Bob picks between the other two",
  ).toEqual([bob, 2]);
  bob.choose(carols);
  expect(
    [alice, bob, carol, dave].map((player) => player.cards("hand").length),
    "Bob picks Carol's, which leaves only Alice's, so Alice draws",
  ).toEqual([1, 0, 0, 0]);
});

export const oneEach = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Notion Thief");
  const thief = bob.put("battlefield", "Notion Thief");

  bob.draw();
  expect(
    [alice.cards("hand").length, bob.cards("hand").length],
    "With a Thief on each side, Bob draws his own card",
  ).toEqual([0, 1]);
  thief.destroy();
  bob.draw();
  expect([alice.cards("hand").length, bob.cards("hand").length], "Without his, Alice gets the next one").toEqual([
    1, 1,
  ]);
});
