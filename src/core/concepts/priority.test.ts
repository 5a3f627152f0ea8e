import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("116.1, 116.2a, 116.3, 117.1c, 305.1, 305.3, 701.18a: a land is played at once, in its player's main phase with an empty stack", ({
  game,
  alice,
  bob,
}) => {
  const [land, theirs, spare] = [alice.put("hand", "Forest"), bob.put("hand", "Forest"), alice.put("hand", "Island")];
  expectIllegal(() => bob.play(theirs));
  alice.cast(alice.spell("You gain 1 life."));
  expectIllegal(() => alice.play(land));
  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.play(land));
  game.advanceTo("postcombat main");
  alice.play(land);
  expect([land.zone, game.stack, game.priority]).toEqual(["battlefield", [], alice]);
  expectIllegal(() => alice.play(spare));
});

test("116.2b: a creature turns face up at once, whenever its controller has priority", ({ game, alice, bob }) => {
  const elf = bob.creature("5/5", "Morph {0}", { faceDown: true });
  alice.cast(alice.spell("You gain 1 life."));
  bob.turnFaceUp(elf);
  expect([size(elf), game.stack.length, game.priority]).toEqual(["5/5", 1, bob]);
});

test("116.2f, 116.2h, 116.2k, 116.2m: suspend, foretell, plot and unlocking each have their own timing", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const sorcery = (text) => alice.spell(`You gain 1 life.\n${text}`, { type: "Sorcery" });
  const uses = [
    [sorcery("Suspend 2—{0}"), "suspend"],
    [alice.spell("You gain 1 life.\nSuspend 2—{0}"), "suspend"],
    [sorcery("Foretell {0}"), "foretell"],
    [sorcery("Plot {0}"), "plot"],
    [alice.put("battlefield", "Unholy Annex // Ritual Chamber"), "unlock"],
  ];
  const open = () => uses.map(([card, action]) => game.isLegal(() => alice.use(card, action)));
  expect(open()).toEqual([true, true, true, true, true]);
  alice.cast(alice.spell("You gain 1 life."));
  expect(open()).toEqual([false, true, true, false, false]);
  game.advanceTo("precombat main", bob);
  expect(open()).toEqual([false, true, false, false, false]);
});

test("117.1, 117.1a, 117.1b, 301.1, 302.1, 303.1, 304.1, 306.1, 307.1, 308.1, 310.1, 300.2b: only instants and abilities may be used outside an empty main phase", ({
  game,
  alice,
  bob,
  defineData,
}) => {
  const slow = [
    ...["Artifact", "Enchantment", "Sorcery", "Kindred Sorcery — Elf"].map((type) =>
      alice.permanent(type, "", { zone: "hand" }),
    ),
    alice.creature("1/1", "", { zone: "hand" }),
    alice.permanent("Planeswalker — Jace", "", { zone: "hand", loyalty: 1 }),
    alice.put("hand", defineData("Skirmish", { types: ["battle"], defense: 2 })),
  ];
  const [fast, relic] = [
    alice.permanent("Kindred Instant — Elf", "", { zone: "hand" }),
    alice.permanent("Artifact", "{0}: You gain 1 life."),
  ];
  const open = () => [slow.filter((card) => alice.canCast(card)).length, alice.canCast(fast), alice.canActivate(relic)];
  alice.permanent("Artifact", "You have no maximum hand size.");
  expect(open()).toEqual([7, true, true]);
  alice.activate(relic);
  expect(open()).toEqual([0, true, true]);
  game.advanceTo("end");
  expect(open()).toEqual([0, true, true]);
  game.advanceTo("precombat main", bob);
  expect(open()).toEqual([0, true, true]);
});

test("117.1d, 118.2, 118.1, 118.12a, 118.3c: mana abilities may pay a cost that a resolving spell asks for, and needn't", ({
  alice,
  bob,
}) => {
  const land = bob.permanent("Land — Island");
  for (const pays of [false, true]) {
    alice.effect("Target player loses 3 life unless they pay {1}.", bob);
    bob.choose(pays);
    expect([land.tapped, bob.life]).toEqual([pays, 17]);
  }
});

test("113.3c, 117.2a, 117.2d, 117.5: state-based actions come first, and then what has triggered goes on the stack", ({
  game,
  alice,
  bob,
}) => {
  const [frail, sturdy] = [bob.creature("1/1"), bob.creature("3/3")];
  alice.permanent("Enchantment", "Whenever you gain life, tap target creature.");
  alice.cast(alice.spell("You gain 1 life. All creatures get -1/-1 until end of turn."));
  game.resolve();
  expect([frail.zone, game.stack[0].targets]).toEqual(["graveyard", [sturdy]]);
});

test("117.2c, 117.3, 117.3a, 121.1: the active player draws, and then has priority with the step's triggers on the stack", ({
  game,
  bob,
}) => {
  const top = bob.put("library", "Forest");
  bob.permanent("Enchantment", "At the beginning of your draw step, you gain 1 life.");
  game.advanceTo("draw", bob);
  expect([top.zone, game.stack.length, game.priority]).toEqual(["hand", 1, bob]);
});

test("117.2e: nobody can act while a spell is resolving", ({ alice, bob }) => {
  const trick = bob.spell("You gain 1 life.");
  alice.effect("You may gain 1 life.");
  expect(bob.canCast(trick)).toBe(false);
  alice.choose(true);
});

test("117.3b, 117.3c, 117.3d, 117.4, 117.7, 701.5a: a caster keeps priority, a response resolves first, and then the active player acts", ({
  game,
  alice,
  bob,
}) => {
  alice.cast(alice.spell("You gain 1 life."));
  expect(game.priority).toBe(alice);
  bob.cast(bob.spell("You gain 2 life."));
  expect(game.priority).toBe(bob);
  game.resolve();
  expect([alice.life, bob.life, game.priority]).toEqual([20, 22, alice]);
});

test("304.5, 307.5: 'only as a sorcery' and 'only as an instant' speak of timing, and not of being able to cast one", ({
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "Your opponents can't cast spells.");
  const [slow, fast] = ["a sorcery", "an instant"].map((timing) =>
    alice.permanent("Artifact", `{0}: You gain 1 life. Activate only as ${timing}.`),
  );
  alice.activate(slow);
  expectIllegal(() => alice.activate(slow));
  alice.activateAndResolve(fast);
  expect(alice.life).toBe(22);
});

test("307.5a: a spell is cast when a sorcery couldn't have been if the phase or the stack is wrong", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const elf = alice.creature();
  const timely = alice.castAndResolve("Armor of Thorns", { targets: [elf] });
  alice.cast(alice.spell("You gain 1 life."));
  const hasty = alice.castAndResolve("Armor of Thorns", { targets: [elf] });
  game.advanceTo("upkeep", bob);
  expect([timely.zone, hasty.zone]).toEqual(["battlefield", "graveyard"]);
});

test("116.2d: a player who pays ignores the effect at once, for that turn and for themself alone", ({
  game,
  alice,
  bob,
}) => {
  const arbiter = alice.put("battlefield", "Leonin Arbiter");
  const search = (player) =>
    player.effect("Search your library for a card named Wastes, put it into your hand, then shuffle.");
  bob.spend("{C}{C}", () => bob.use(arbiter, "ignore"));
  expect(game.stack).toEqual([]);
  search(alice);
  search(bob);
  bob.choose(["Wastes"]);
  game.advanceTo("upkeep", bob);
  search(bob);
  expect([alice.cards("hand"), bob.cards("hand")]).toEqual([[], ["Wastes"]]);
});

test("116.2e: a card that allows it is discarded without the stack, even under split second", ({
  game,
  alice,
  bob,
}) => {
  const vultures = alice.creature("3/2", "You may discard this card any time you could cast an instant.", {
    zone: "hand",
  });
  bob.cast(bob.spell("Split second\nYou gain 1 life."));
  alice.use(vultures, "discard");
  expect([vultures.zone, game.stack.length]).toEqual(["graveyard", 1]);
});
