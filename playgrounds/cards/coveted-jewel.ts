import { expect, scenario } from "judgecall";

export const about = "Coveted Jewel";

export const planeswalker = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jewel = bob.put("battlefield", "Coveted Jewel");
  const jace = bob.put("battlefield", "Jace Beleren");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack([bears, jace]);
  game.advanceTo("end of combat");
  expect([jace.counters("loyalty"), jewel.controller], "The Bears hit Jace unblocked, and Bob keeps the Jewel").toEqual(
    [1, bob],
  );

  game.advanceTo("precombat main", alice);
  alice.attack([bears, bob]);
  game.advanceTo("end of combat");
  expect(jewel.controller, "Attacking Bob himself takes it").toBe(alice);
});

export const afterBlocks = scenario(({ game, alice, bob }) => {
  const jewel = bob.put("battlefield", "Coveted Jewel");
  const wall = bob.put("battlefield", "Wall of Stone");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  expect(game.stack, "Nothing triggers before blocks").toHaveLength(0);
  bob.block([wall, giant]);
  game.resolve();
  expect(
    [jewel.controller, alice.cards("hand").length],
    "The Giant is blocked, but the Bears aren't, so Alice gets the Jewel and three cards",
  ).toEqual([alice, 3]);
  expect([game.step, bob.life], "No combat damage has been dealt yet").toEqual(["declare blockers", 20]);
});

export const twoAttackers = scenario(
  ({ game, alice, bob, carol }) => {
    const jewel = carol.put("battlefield", "Coveted Jewel");
    const bears = alice.put("battlefield", "Grizzly Bears");
    const giant = bob.put("battlefield", "Hill Giant");

    alice.attack([bears, carol], [giant, carol]);
    carol.block();
    expect(game.question?.player, "Carol orders the two triggers, and so decides who keeps the Jewel").toBe(carol);
    game.chooseFreely();
    game.resolve();
    const first = jewel.controller;
    first.activate(jewel);
    first.choose("G");
    game.resolve();
    expect(
      [first.manaPool, jewel.controller === first, jewel.tapped],
      "The first player taps it for mana, and the other then gets it untapped",
    ).toEqual(["{G}{G}{G}", false, false]);
    expect([alice.cards("hand").length, bob.cards("hand").length], "Alice and Bob each draw three").toEqual([3, 3]);
  },
  { format: "two-headed giant" },
);
