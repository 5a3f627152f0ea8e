import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Disarm", "takes off all Equipment", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    axe = bob.put("battlefield", "Bonesplitter", { attachedTo: elf });
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(axe.attachedTo).toEqual(undefined);
});

playing("Fulgent Distraction", "taps and disarms", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    axe = bob.put("battlefield", "Bonesplitter", { attachedTo: elf });
  alice.cast(inHand(), { targets: [elf, bob.creature()] });
  settle();
  expect([elf.tapped, axe.attachedTo]).toEqual([true, undefined]);
});

playing(
  "Unexpected Request",
  "lends the creature an Equipment until the end step",
  ({ game, alice, bob, inHand, settle }) => {
    const elf = bob.creature(),
      axe = alice.put("battlefield", "Bonesplitter");
    alice.cast(inHand(), { targets: [elf] });
    settle([axe]);
    expect(size(elf)).toEqual("4/2");
    game.advanceTo("end");
    settle();
    expect(size(elf)).toEqual("2/2");
  },
);

playing("Zack Fair", "hands on its counters and Equipment", ({ alice, inPlay, settle }) => {
  const elf = alice.creature(),
    zack = inPlay({ counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: zack });
  alice.activate(zack, { targets: [elf] });
  settle();
  expect(size(elf)).toEqual("5/3");
});

playing("Gremlin Mine", "removes up to four charge counters", ({ alice, bob, inPlay, settle }) => {
  const ring = bob.put("battlefield", "Sol Ring", { counters: { charge: 5 } });
  alice.activate(inPlay(), { ability: 1, targets: [ring] });
  settle(4);
  expect(ring.counters("charge")).toEqual(1);
});

playing("Price of Betrayal", "reaches an opponent's counters", ({ alice, bob, inHand, settle }) => {
  bob.energy = 7;
  alice.cast(inHand(), { targets: [bob] });
  settle(5);
  expect(bob.energy).toEqual(2);
});

playing("Hex Parasite", "grows only for counters really removed", ({ alice, bob, inPlay, settle }) => {
  const bug = inPlay();
  alice.activate(bug, { x: 3, life: 0, targets: [bob.creature("2/2", "", { counters: { "+1/+1": 2 } })] });
  settle(2);
  expect(size(bug)).toEqual("3/1");
});

playing("Jinxed Choker", "adds or removes a counter", ({ alice, inPlay, settle }) => {
  const choker = inPlay({ counters: { charge: 2 } });
  alice.activate(choker);
  settle(1);
  expect(choker.counters("charge")).toEqual(1);
});

playing("Jhoira's Timebug", "changes a permanent's time counters", ({ alice, inPlay, settle }) => {
  const elf = alice.creature("2/2", "", { counters: { time: 1 } });
  alice.activate(inPlay(), { targets: [elf] });
  settle(true, 1);
  expect(elf.counters("time")).toEqual(2);
});

playing("Sage of Hours", "takes a turn for each five counters", ({ game, alice, bob, inPlay, settle }) => {
  alice.activate(inPlay({ counters: { "+1/+1": 7 } }));
  settle();
  game.advanceTo("upkeep");
  expect(game.activePlayer).toEqual(alice);
  game.advanceTo("end");
  game.advanceTo("upkeep");
  expect(game.activePlayer).toEqual(bob);
});

playing("Zameck Guildmage", "adds a counter to creatures that enter this turn", ({ alice, inPlay, settle }) => {
  alice.activate(inPlay(), { ability: 0 });
  settle();
  expect(size(alice.castAndResolve("Hill Giant"))).toEqual("4/4");
});

playing("Combine Guildmage", "adds nothing to an opponent's creature", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay(), { ability: 0 });
  settle();
  expect(
    [bob.put("battlefield", "Hill Giant", { asEffect: true }), alice.castAndResolve("Hill Giant")].map(size),
  ).toEqual(["3/3", "4/4"]);
});

playing("Due Respect", "taps what enters this turn", ({ alice, inHand, settle }) => {
  alice.cast(inHand());
  settle();
  expect(alice.castAndResolve("Hill Giant").tapped).toEqual(true);
});

playing("Nahiri's Lithoforming", "trades lands for cards and land plays", ({ game, alice, inHand, settle }) => {
  alice.put("battlefield", "Forest");
  game.landsPlayed = 2;
  alice.cast(inHand(), { x: 2 });
  settle();
  const island = alice.put("hand", "Island");
  alice.play(island);
  expect([alice.cards("hand").length, island.tapped]).toEqual([1, true]);
});

playing("Cone of Cold", "taps what enters on a 20", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  game.fixRolls(20);
  alice.cast(inHand());
  settle();
  game.advanceTo("precombat main", bob);
  expect([elf.tapped, bob.castAndResolve("Hill Giant").tapped]).toEqual([true, true]);
});

playing("Nettling Imp", "destroys a creature that didn't attack", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("upkeep", bob);
  const elf = bob.creature("2/2", "", { tapped: true });
  alice.activate(inPlay(), { targets: [elf] });
  settle();
  game.advanceTo("end");
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Norritt", "spares a creature that attacked", ({ game, alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.activate(inPlay(), { ability: 1, targets: [elf] });
  settle();
  alice.attack(elf);
  game.advanceTo("end");
  settle();
  expect(elf.zone).toEqual("battlefield");
});

playing("Arcum's Whistle", "lets the player pay the mana value", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("upkeep", bob);
  const giant = bob.put("battlefield", "Hill Giant", { tapped: true });
  alice.activate(inPlay(), { targets: [giant] });
  settle(false);
  game.advanceTo("end");
  settle();
  expect(giant.zone).toEqual("graveyard");
});

playing("Tidal Flats", "gives first strike unless the attacker pays", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("declare attackers", bob);
  const mine = alice.creature(),
    elf = bob.creature(),
    flats = inPlay();
  bob.attack(elf);
  alice.block([mine, elf]);
  alice.activate(flats);
  settle(false);
  expect(mine.has("first strike")).toEqual(true);
});

playing("Gaze of Pain", "trades combat damage for damage to a creature", ({ game, alice, bob, inHand, settle }) => {
  const mine = alice.creature(),
    elf = bob.creature();
  alice.cast(inHand());
  settle();
  alice.attack(mine);
  bob.block();
  settle(elf, true);
  game.advanceTo("end of combat");
  expect([elf.zone, bob.life]).toEqual(["graveyard", 20]);
});

playing("Delif's Cone", "trades combat damage for life", ({ game, alice, bob, inPlay, settle }) => {
  const mine = alice.creature();
  alice.activate(inPlay(), { targets: [mine] });
  settle();
  alice.attack(mine);
  bob.block();
  settle(true);
  game.advanceTo("end of combat");
  expect([alice.life, bob.life]).toEqual([22, 20]);
});

playing("Turnabout", "untaps a player's lands", ({ alice, bob, inHand, settle }) => {
  const land = bob.put("battlefield", "Forest", { tapped: true });
  bob.put("battlefield", "Island");
  alice.cast(inHand(), { targets: [bob] });
  settle("land", 1);
  expect(land.tapped).toEqual(false);
});

playing("Breaking Wave", "swaps tapped and untapped", ({ alice, bob, inHand, settle }) => {
  const up = bob.creature(),
    down = alice.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { using: "normal" });
  settle();
  expect([up.tapped, down.tapped]).toEqual([true, false]);
});

playing("Rocket Launcher", "is destroyed at the end step", ({ game, alice, bob, inPlay, settle }) => {
  alice.activate(inPlay(), { targets: [bob] });
  settle();
  game.advanceTo("end");
  settle();
  expect([bob.life, alice.cards("battlefield")]).toEqual([19, []]);
});

playing(
  "Legion's Initiative",
  "returns your creatures with haste at the next combat",
  ({ game, alice, inPlay, settle }) => {
    const elf = alice.creature();
    alice.activate(inPlay());
    settle();
    expect(elf.zone).toEqual("exile");
    game.advanceTo("beginning of combat");
    settle();
    expect([elf.zone, elf.has("haste")]).toEqual(["battlefield", true]);
  },
);

playing("Plasma Caster", "exiles a blocker for a won flip", ({ game, alice, bob, inPlay, settle }) => {
  const mine = alice.creature(),
    elf = bob.creature(),
    caster = inPlay({ attachedTo: mine });
  alice.attack(mine);
  settle();
  bob.block([elf, mine]);
  game.fixFlips("win");
  alice.activate(caster, { ability: 0, targets: [elf] });
  settle();
  expect(elf.zone).toEqual("exile");
});

playing("Crooked Scales", "flips again for a payment", ({ game, alice, bob, inPlay, settle }) => {
  const mine = alice.creature(),
    elf = bob.creature();
  game.fixFlips("lose", "win");
  alice.activate(inPlay(), { targets: [elf, mine] });
  settle(true);
  expect([mine.zone, elf.zone]).toEqual(["battlefield", "graveyard"]);
});
