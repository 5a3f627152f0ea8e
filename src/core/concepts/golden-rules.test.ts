import { expect, expectIllegal, test } from "../testing/kit.ts";

test("101.1, 305.2, 305.2a: a card overrides the one rule that it contradicts", ({ game, alice }) => {
  alice.permanent("Enchantment", "You may play an additional land on each of your turns.");
  const [first, second, third] = [1, 2, 3].map(() => alice.put("hand", "Wastes"));
  alice.play(first);
  alice.play(second);
  expectIllegal(() => alice.play(third));
  game.advanceTo("upkeep", alice);
  expectIllegal(() => alice.play(third));
});

test("101.2a, 113.10, 113.10c: the later of gaining and losing an ability wins", ({ alice }) => {
  const elf = alice.creature("2/2", "Flying");
  alice.effect("Target creature loses flying until end of turn.", elf);
  expect(elf.has("flying")).toBe(false);
  alice.effect("Target creature gains flying until end of turn.", elf);
  expect(elf.has("flying")).toBe(true);
});

test("101.3: an impossible part of an instruction is ignored", ({ alice }) => {
  alice.effect("Sacrifice a creature. You gain 2 life.");
  expect(alice.life).toBe(22);
});

test("101.4a, 101.4b: a choice from a hand stays there, unseen, while the next player chooses", ({
  game,
  alice,
  bob,
}) => {
  const [mine, theirs] = [alice.put("hand", "Forest"), bob.put("hand", "Swamp")];
  for (const player of [alice, bob]) player.put("hand", "Island");
  alice.effect("Each player discards a card.");
  alice.choose(mine);
  expect([mine.zone, bob.canLookAt(mine), game.question.player]).toEqual(["hand", false, bob]);
  bob.choose(theirs);
  expect([mine.zone, theirs.zone]).toEqual(["graveyard", "graveyard"]);
});

test("101.4c: a player's several choices are made in the order that the effect gives", ({ alice, bob }) => {
  const [relic, , elf] = [bob.permanent("Artifact"), bob.permanent("Artifact"), bob.creature(), bob.creature()];
  alice.effect("Each opponent sacrifices an artifact and a creature of their choice.");
  expectIllegal(() => bob.choose(elf));
  bob.choose(relic);
  bob.choose(elf);
  expect([relic.zone, elf.zone]).toEqual(["graveyard", "graveyard"]);
});

test("101.4e: the starting player is the first to choose while a game starts", ({ game, alice, bob }) => {
  game.start({ startingPlayer: bob });
  expect(game.question.player).toBe(bob);
  bob.choose(false);
  alice.choose(false);
});

test("100.1, 100.1a, 102.1, 102.2, 104.1, 104.2a, 104.3b, 119.6: of two players, the one who is left wins at once", ({
  game,
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "You can't win the game.");
  alice.effect("Each opponent loses 20 life.");
  expect([game.activePlayer, alice.life, bob.lost, game.winner]).toEqual([alice, 20, true, alice]);
  expectIllegal(() => alice.cast(alice.spell("You gain 1 life.")));
});

test("100.1b, 104.3e, 104.5: a multiplayer game goes on without a player whom an effect makes lose", ({
  game,
  alice,
  carol,
}) => {
  const elf = carol.creature();
  alice.effect("Target player loses the game.", carol);
  expect([carol.lost, elf.exists, game.over]).toEqual([true, false, false]);
});

test("104.2b: an effect can win the game", ({ game, alice }) => {
  alice.effect("You win the game.");
  expect(game.winner).toBe(alice);
});

test("104.3c, 121.4: a player draws what is left, and loses only when a player would get priority", ({
  alice,
  bob,
  carol,
}) => {
  alice.setLibrary(["Forest"]);
  const elf = bob.creature();
  carol.life = 20;
  alice.effect("Draw two cards. Destroy target creature.", elf);
  expect([elf.zone, alice.lost]).toEqual(["graveyard", true]);
});

test("104.3d, 122.1f: the tenth poison counter loses the game", ({ alice, bob }) => {
  bob.poison = 8;
  alice.effect("Each opponent gets a poison counter.");
  expect(bob.lost).toBe(false);
  alice.effect("Each opponent gets a poison counter.");
  expect(bob.lost).toBe(true);
});

test("104.3f, 104.4a: players who lose together don't win by outlasting each other", ({ game, alice, bob }) => {
  alice.effect("Each player loses 20 life.");
  expect([game.over, game.winner, alice.lost, bob.lost]).toEqual([true, undefined, true, true]);
});

test(
  "104.3j, 119.1c: 21 combat damage from one commander beats a player who began with 40 life",
  ({ alice, bob }) => {
    const general = alice.creature("21/2", "", { commander: true });
    alice.playCombat(general);
    expect([bob.life, bob.lost]).toEqual([19, true]);
  },
  { format: "commander" },
);

test("101.4d: a choice that one player's choice forces on an earlier player is made before the next player's", ({
  alice,
  bob,
  carol,
}) => {
  const giant = bob.creature("2/2", "Tribute 2", { zone: "graveyard" });
  carol.creature("2/2", "As this creature enters, choose a color.", { zone: "graveyard" });
  alice.effect("Each player returns all creature cards from their graveyard to the battlefield.");
  bob.choose(alice);
  alice.choose(true);
  carol.choose("red");
  expect(giant.power).toBe(4);
});

test(
  "104.4c, 104.4g: an effect can make the game a draw for every team",
  ({ game, alice }) => {
    alice.effect("The game is a draw.");
    expect([game.over, game.winner]).toEqual([true, undefined]);
  },
  { format: "two-headed giant" },
);
