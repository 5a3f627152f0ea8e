import { expect, expectIllegal, test } from "./testing/kit.ts";

test("704.7 example: one replacement covers two reasons to lose at once", ({ alice, bob }) => {
  alice.put("battlefield", "Lich's Mirror");
  bob.effect("Target player mills nineteen cards.", alice);
  alice.life = 1;
  bob.effect("Target player draws two cards and loses 2 life.", alice);
  expect([alice.lost, alice.life, alice.cards("hand").length]).toEqual([false, 20, 7]);
});

test("704.4 example: toughness 0 in the middle of a spell is harmless, though a state trigger notices", ({
  game,
  alice,
}) => {
  const sage = alice.creature(
    "*/*",
    "This creature's power and toughness are each equal to the number of cards in your hand.",
  );
  alice.permanent("Land", "", { zone: "hand" });
  alice.permanent("Enchantment", "When you have no cards in hand, you gain 1 life.");
  alice.cast(alice.spell("Discard your hand, then draw seven cards."));
  game.resolve();
  expect([sage.zone, sage.toughness, game.stack.length]).toEqual(["battlefield", 7, 1]);
});

test("704.8 example: undying sees the +1/+1 counter that was about to be cancelled", ({ game, alice, bob }) => {
  const wolf = alice.creature("1/1", "Undying", { counters: { "+1/+1": 1 } });
  bob.cast(bob.spell("Put three -1/-1 counters on target creature."), { targets: [wolf] });
  game.resolve();
  expect([wolf.zone, game.stack.length]).toEqual(["graveyard", 0]);
});

test("704.5t: a dungeon is completed once its last room's ability has left the stack", ({
  game,
  alice,
  defineFaces,
}) => {
  const rooms =
    "Hatch — You gain 1 life. (Leads to: Bin, Rack)\nBin — You gain 2 life. (Leads to: Rack)\nRack — You gain 4 life.";
  defineFaces("normal", { name: "Root Cellar", typeLine: "Dungeon", text: rooms });
  const map = alice.permanent("Artifact", "{0}: Venture into the dungeon.", { name: "Old Map" });
  alice.activate(map);
  game.resolveAll();
  expectIllegal(() => alice.choose("Old Map"), "701.49a");
  alice.choose("Root Cellar");
  alice.activate(map);
  game.resolve();
  alice.choose("Rack");
  expect([alice.life, alice.cards("command")]).toEqual([21, ["Root Cellar"]]);
  game.resolve();
  expect([alice.life, alice.cards("command")]).toEqual([25, []]);
});

test("704.5u: players without a space sculptor assign sectors first", ({ game, alice, bob }) => {
  alice.creature("1/1", "Space sculptor");
  bob.creature("1/1");
  game.resolveAll();
  expect(game.question?.player).toBe(bob);
  bob.choose("beta sector");
  expect(game.question?.player).toBe(alice);
  alice.choose("alpha sector");
});

test("704.5k: only the newest world permanent stays", ({ game, alice, bob }) => {
  const [older, newer] = [alice, bob].map((player) => player.permanent("World Enchantment"));
  game.resolveAll();
  expect([older.zone, newer.zone]).toEqual(["graveyard", "battlefield"]);
});

test("704.5q: opposite counters cancel in pairs", ({ game, alice }) => {
  const drifter = alice.creature("1/1", "", { counters: { "+1/+1": 3, "-1/-1": 1 } });
  game.resolveAll();
  expect([drifter.counters("+1/+1"), drifter.counters("-1/-1")]).toEqual([2, 0]);
});

test("104.4b: an unstoppable loop is a draw", ({ game, alice }) => {
  const text = "When this artifact enters, exile it, then return it to the battlefield.";
  alice.castAndResolve(alice.permanent("Artifact", text, { zone: "hand" }));
  expect([game.over, game.winner]).toEqual([true, undefined]);
});

test("122.1g, 704.5w: a battle that isn't a Siege doesn't wait for its triggered ability to resolve", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const on = [{ event: "damage", object: { is: "self" } }] as const;
  const abilities = [{ kind: "triggered", trigger: { on }, effects: [{ do: "gain life", amount: 1 }] }] as const;
  const battle = alice.put("battlefield", defineData("Skirmish", { types: ["battle"], defense: 2, abilities }));
  bob.cast(bob.spell("~ deals 2 damage to any target."), { targets: [battle] });
  game.resolve();
  expect([battle.zone, game.stack.length]).toEqual(["graveyard", 1]);
});

test("122.1g, 704.5v: a Siege with no defense waits for its triggered ability to resolve", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const siege = alice.put("battlefield", defineData("Assault", { types: ["battle"], subtypes: ["Siege"], defense: 2 }));
  bob.cast(bob.spell("~ deals 2 damage to any target."), { targets: [siege] });
  game.resolve();
  expect([siege.zone, game.stack.length]).toEqual(["battlefield", 1]);
});
