import { expect, expectIllegal, test } from "../testing/kit.ts";

const LEYLINE = "If this card is in your opening hand, you may begin the game with it on the battlefield.";
const keep = (...players) => {
  for (const player of players) player.choose(false);
};

test("103.4, 103.5, 103.8: each player has 20 life and seven cards as the first turn begins", ({
  game,
  alice,
  bob,
}) => {
  game.start();
  keep(alice, bob);
  expect([alice.life, alice.cards("hand").length, bob.cards("hand").length, bob.library.length]).toEqual([
    20, 7, 7, 13,
  ]);
  expect([game.turn, game.step, game.activePlayer]).toEqual([1, "upkeep", alice]);
});

test("103.1, 103.8a: of two players, the one who plays first skips their first draw step", ({ game, alice, bob }) => {
  game.start({ startingPlayer: bob });
  keep(bob, alice);
  game.advanceTo("draw");
  expect([game.turn, game.activePlayer, bob.cards("hand").length, alice.cards("hand").length]).toEqual([
    2,
    alice,
    7,
    8,
  ]);
});

test("103.8c, 800.7: with more players, the first one draws", ({ game, alice, bob, carol }) => {
  game.start();
  keep(alice, bob, carol);
  game.advanceTo("precombat main");
  expect(alice.cards("hand")).toHaveLength(8);
});

test("103.3: libraries are shuffled before the hands are drawn", ({ game, alice, bob, defineData }) => {
  const names = [..."ABCDEFGHIJKLMNOPQRST"].map((letter) => defineData(`Relic ${letter}`, { types: ["artifact"] }));
  alice.setLibrary(names);
  game.start();
  keep(alice, bob);
  const deck = [...alice.cards("hand"), ...alice.library];
  expect(deck).not.toEqual(names);
  expect(deck.toSorted()).toEqual(names);
});

test("103.5: each mulligan draws seven, and puts one more card on the bottom", ({ game, alice, bob, defineData }) => {
  const names = [..."ABCDEFGHIJKLMNOPQRSTUV"].map((letter) => defineData(`Relic ${letter}`, { types: ["artifact"] }));
  const deck = alice.setLibrary(names);
  game.start({ shuffle: false });
  alice.choose(true);
  expect([game.question?.player, deck[0].zone], "Bob declares before Alice's mulligan is taken").toEqual([bob, "hand"]);
  keep(bob);
  alice.choose(deck[7]);
  expect([alice.cards("hand").length, alice.library.at(-1)]).toEqual([6, "Relic H"]);
  alice.choose(true);
  expectIllegal(() => alice.choose([deck[14]]), "103.5");
  alice.choose([deck[15], deck[14]]);
  keep(alice);
  expect([alice.cards("hand").length, ...alice.library.slice(-2)]).toEqual([5, "Relic P", "Relic O"]);
});

test("103.5: there is no mulligan from a hand of no cards", ({ game, alice, bob }) => {
  game.start();
  alice.choose(true);
  keep(bob);
  for (let more = 0; more < 6; more += 1) alice.choose(true);
  expect([game.question, game.step, alice.cards("hand")]).toEqual([undefined, "upkeep", []]);
});

test("103.5c, 800.6: in a multiplayer game the first mulligan is free", ({ game, alice, bob, carol }) => {
  game.start();
  alice.choose(true);
  bob.choose(true);
  keep(carol, alice);
  bob.choose(true);
  keep(bob);
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([7, 6]);
});

test("103.6, 103.6a: cards begin on the battlefield after the mulligans, in turn order", ({ game, alice, bob }) => {
  const upkeep = `${LEYLINE}\nAt the beginning of your upkeep, you gain 1 life.`;
  const [hers, his] = [alice, bob].map((player) => player.permanent("Enchantment", upkeep, { zone: "hand" }));
  game.start({ startingPlayer: bob });
  keep(bob, alice);
  bob.choose(true);
  alice.choose(false);
  game.resolveAll();
  expect([his.zone, hers.zone, bob.life, bob.cards("hand").length]).toEqual(["battlefield", "hand", 21, 6]);
});

test("302.6: a creature that began the game on the battlefield can attack in the first turn", ({
  game,
  alice,
  bob,
}) => {
  const early = alice.creature("2/2", LEYLINE, { zone: "hand" });
  game.start();
  keep(alice, bob);
  alice.choose(true);
  expect(alice.canAttack(early)).toBe(true);
});

test(
  "103.2c, 103.4c, 903.6, 903.7: a Commander game has commanders in the command zone, and 40 life",
  ({ game, alice, bob }) => {
    const commander = alice.creature("2/2", "", { zone: "library", commander: true });
    game.start();
    keep(alice, bob);
    expect([commander.zone, alice.life, bob.startingLife]).toEqual(["command", 40, 40]);
    expect(alice.cards("hand")).toHaveLength(7);
  },
  { format: "commander" },
);

test("704.5b: a player whose deck can't fill an opening hand loses in the first upkeep", ({ game, alice, bob }) => {
  bob.setLibrary(["Wastes"]);
  game.start();
  keep(alice, bob);
  expect(game.winner).toBe(alice);
});

test("103.6b: a card revealed from an opening hand stays there, and acts in the first upkeep", ({
  game,
  alice,
  bob,
}) => {
  const text = "You may reveal this card from your opening hand. If you do, at the beginning of";
  const first = bob.creature("2/2", `${text} the first upkeep, you gain 3 life.`, { zone: "hand" });
  const later = bob.creature("2/2", `${text} your first upkeep, you gain 5 life.`, { zone: "hand" });
  game.start();
  keep(alice, bob);
  bob.choose(true);
  bob.choose(true);
  bob.choose([first, later]);
  game.resolveAll();
  expect([bob.life, bob.revealed, first.zone]).toEqual([23, [first.name, later.name], "hand"]);
  game.advanceTo("draw", bob);
  expect(bob.life).toBe(28);
});

test("103.6a: Gemstone Caverns begins on the battlefield only for a player who isn't first", ({ game, alice, bob }) => {
  const [hers, his] = [alice, bob].map((player) => player.put("hand", "Gemstone Caverns"));
  game.start();
  keep(alice, bob);
  bob.choose(true);
  expect([hers.zone, his.zone, his.counters("luck")]).toEqual(["hand", "battlefield", 1]);
  expect([bob.cards("hand").length, bob.cards("exile")]).toEqual([5, ["Wastes"]]);
});

test("103.5b: Serum Powder is used before a declaration, and is no mulligan", ({ game, alice, bob }) => {
  const powder = alice.put("hand", "Serum Powder");
  game.start();
  alice.choose(true);
  keep(alice, bob);
  expect([powder.zone, alice.cards("exile").length, alice.cards("hand").length]).toEqual(["exile", 7, 7]);
});

test("103.6b: Chancellor of the Tangle adds its mana in its owner's first main phase", ({ game, alice, bob }) => {
  alice.put("hand", "Chancellor of the Tangle");
  game.start();
  keep(alice, bob);
  alice.choose(true);
  game.advanceTo("precombat main");
  game.resolveAll();
  expect(alice.manaPool).toBe("{G}");
});
