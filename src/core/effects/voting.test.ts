import { count, expect, expectIllegal, test } from "../testing/kit.ts";

test("701.38a: players vote in turn order from the one named, and a tie goes to the second choice", ({
  game,
  alice,
  bob,
}) => {
  bob.effect(
    "Starting with you, each player votes for war or peace. If war gets more votes, each opponent loses 4 life. If peace gets more votes or the vote is tied, you gain 4 life.",
  );
  expect(game.question?.player).toBe(bob);
  bob.choose("war");
  alice.choose("peace");
  expect([alice.life, bob.life]).toEqual([20, 24]);
});

test("701.38b: players can vote for permanents, even ones that can't be targeted, and all that tie are exiled", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [own, troll, elf, spared] = [alice.creature(), bob.creature("2/2", "Hexproof"), bob.creature(), bob.creature()];
  alice.castAndResolve("Council's Judgment");
  alice.choose(troll);
  expectIllegal(() => bob.choose(own), "701.38a");
  bob.choose(elf);
  expect([troll.zone, elf.zone, spared.zone]).toEqual(["exile", "exile", "battlefield"]);
});

test("701.38d: extra votes are cast along with the first, and each counts in a dilemma", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Brago's Representative");
  alice.castAndResolve("Tivit, Seller of Secrets");
  alice.choose("evidence");
  alice.choose("bribery");
  alice.choose(true);
  alice.choose("evidence");
  bob.choose("evidence");
  expect([count(alice, "Clue"), count(alice, "Treasure")]).toEqual([3, 1]);
});

test("701.38c: a choice that isn't called a vote is no vote", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Grudge Keeper");
  alice.effect("Each player may draw a card.");
  alice.choose(true);
  bob.choose(false);
  expect(bob.life).toBe(20);
  alice.castAndResolve("Plea for Power");
  alice.choose("time");
  bob.choose("knowledge");
  expect([bob.life, alice.cards("hand").length]).toEqual([18, 4]);
});

test("Expropriate takes a permanent from each voter for money, its caster included", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const [his, hers] = [bob.creature(), carol.creature()];
  alice.castAndResolve("Expropriate");
  alice.choose("time");
  bob.choose("money");
  carol.choose("time");
  game.advanceTo("upkeep", bob);
  expect([his.controller, hers.controller, game.turn]).toEqual([alice, carol, 4]);
});

test("Illusion of Choice lets its caster cast everyone's votes", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  alice.castAndResolve("Illusion of Choice");
  alice.castAndResolve("Tyrant's Choice");
  alice.choose("death");
  alice.choose("death");
  expect([elf.zone, bob.life]).toEqual(["graveyard", 20]);
});

test("a secret council counts the votes that each player received", ({ game, alice, bob, carol }) => {
  game.supplyMana();
  const giant = bob.creature("5/5");
  alice.castAndResolve("Mob Verdict");
  expectIllegal(() => alice.choose(alice), "701.38a");
  alice.choose(bob);
  bob.choose(alice);
  carol.choose(bob);
  expect([bob.life, giant.damage, carol.life, alice.cards("hand").length]).toEqual([16, 4, 20, 1]);
});

test("Council Guardian gains protection from each color that ties", ({ game, alice, bob }) => {
  game.supplyMana();
  const guardian = alice.castAndResolve("Council Guardian");
  alice.choose("red");
  bob.choose("blue");
  expectIllegal(() => bob.castFromHand("Shock", { targets: [guardian] }), "702.16b");
  expectIllegal(() => bob.castFromHand("Unsummon", { targets: [guardian] }), "702.16b");
});

test("Selvala's Stampede reveals a creature for each wild vote", ({ game, alice, bob }) => {
  game.supplyMana();
  const deep = [1, 2, 3].map(() => alice.creature("2/2", "", { zone: "library" }));
  alice.castAndResolve("Selvala's Stampede");
  alice.choose("wild");
  bob.choose("wild");
  expect(deep.map(({ zone }) => zone)).toEqual(["library", "battlefield", "battlefield"]);
});

test("Trap the Trespassers and Messenger Jays act once for each vote", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  alice.castAndResolve("Trap the Trespassers");
  const jays = alice.castAndResolve("Messenger Jays");
  alice.choose("feather");
  bob.choose("quill");
  expect([elf.counters("stun"), elf.tapped, jays.counters("+1/+1")]).toEqual([2, true, 1]);
  expect(alice.cards("graveyard")).toEqual(["Trap the Trespassers", "Wastes"]);
});
