import { count, expect, expectIllegal, test } from "./testing/kit.ts";

test("Inalla's eminence does nothing once she has changed zones", ({ game, alice }) => {
  game.supplyMana();
  const inalla = alice.put("battlefield", "Inalla, Archmage Ritualist");
  alice.cast(alice.put("hand", "Fugitive Wizard"));
  game.resolve();
  alice.cast(alice.put("hand", "Murder"), { targets: [inalla] });
  game.resolveAll();
  expect(game.question).toBe(undefined);
});

test("903.4 example: a mana symbol in rules text is part of color identity", ({ alice }) => {
  alice.put("command", "Bosh, Iron Golem");
  expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["R"]);
});

test("903.4d example: a back face's color is part of color identity", ({ alice }) => {
  alice.put("command", "Civilized Scholar");
  expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["U", "R"]);
});

test("903.3 example: being a commander belongs to the card: it outlasts copying and turning face down, and isn't copied", ({
  alice,
  bob,
}) => {
  alice.permanent("Enchantment", "Commanders you control have flying.");
  const hidden = alice.creature("3/3", "", { commander: true, faceDown: true });
  const leader = alice.creature("3/3", "", { commander: true });
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(leader);
  alice.effect(
    "Target creature you control becomes a copy of target creature an opponent controls.",
    leader,
    bob.creature("1/1"),
  );
  expect([hidden, leader, copy].map((one) => one.has("flying"))).toEqual([true, true, false]);
});

test("War Room's last ability can't be paid for without a commander", ({ alice }) => {
  alice.addMana("{C}{C}{C}");
  const room = alice.put("battlefield", "War Room");
  expectIllegal(() => alice.activate(room, { ability: 1 }), "903.4f");
});

test("A commander that dies triggers before going home", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Blood Artist");
  const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  bob.castAndResolve("Murder", { targets: [isamaru] });
  alice.choose(true);
  bob.choose(alice);
  expect([isamaru.zone, alice.life]).toEqual(["command", 19]);
});

test("A commander under Banishing Light that went home doesn't return", ({ game, alice, bob }) => {
  game.supplyMana();
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  const light = alice.castAndResolve("Banishing Light");
  bob.choose(true);
  alice.castAndResolve("Disenchant", { targets: [light] });
  expect(isamaru.zone).toBe("command");
});

test("Chaos Warp still reveals when a commander goes home", ({ game, alice, bob }) => {
  game.supplyMana();
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  alice.castAndResolve("Chaos Warp", { targets: [isamaru] });
  bob.choose(true);
  expect([isamaru.zone, bob.cards("battlefield")]).toEqual(["command", ["Wastes"]]);
});

test("A stolen commander lets its thief cast Flawless Maneuver free", ({ game, alice, bob }) => {
  game.supplyMana();
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true, controller: alice });
  alice.castAndResolve("Flawless Maneuver", { using: "free" });
  expect(isamaru.has("indestructible")).toBe(true);
});

test("Jeska's Will takes both modes only with a commander", ({ game, alice, bob }) => {
  game.supplyMana();
  expectIllegal(() => alice.castFromHand("Jeska's Will", { modes: [0, 1], targets: [bob] }));
  const bears = alice.put("battlefield", "Grizzly Bears", { commander: true });
  alice.castFromHand("Jeska's Will", { modes: [0, 1], targets: [bob] });
  bob.put("hand", "Grizzly Bears");
  bob.castAndResolve("Lightning Bolt", { targets: [bears] });
  alice.choose(false);
  expect([alice.manaPool, alice.cards("exile").length]).toEqual(["{R}", 3]);
});

test("Inalla's trigger fails if she changes zones meanwhile", ({ game, alice, bob }) => {
  game.supplyMana();
  const inalla = alice.put("battlefield", "Inalla, Archmage Ritualist", { commander: true });
  alice.castFromHand("Prodigal Sorcerer");
  game.resolve();
  bob.castAndResolve("Murder", { targets: [inalla] });
  alice.choose(true);
  expect([inalla.zone, count(alice, "Prodigal")]).toEqual(["command", 1]);
});

test("903.5e: an ability that changes what a commander's deck may hold does nothing in the game", ({ game, alice }) => {
  game.supplyMana();
  const text =
    "Rulebreaker — A deck with this commander can have Goblin cards of any color identity and any basic land cards.";
  const commander = alice.creature("2/2", text, { cost: "{W}", zone: "command" });
  const tower = alice.permanent("Land", "{T}: Add one mana of any color in your commander's color identity.");
  expect([alice.castAndResolve(commander).zone, tower.couldProduce()]).toEqual(["battlefield", ["W"]]);
});

test("903.8: each cast from the command zone adds {2}, and a cast from the hand doesn't", ({ alice }) => {
  const general = alice.creature("2/2", "", { zone: "command", cost: "{1}" });
  alice.castAndResolve(general, { mana: "{C}" });
  alice.effect("Return target creature to its owner's hand.", general);
  alice.choose(false);
  alice.castAndResolve(general, { mana: "{C}" });
  alice.effect("Destroy target creature.", general);
  alice.choose(true);
  alice.castAndResolve(general, { mana: "{C}{C}{C}" });
});

test("903.9, 903.9a: a commander reaches the graveyard first, and its owner is asked just once", ({
  game,
  alice,
  bob,
}) => {
  const general = alice.creature("2/2", "", { commander: true, controller: bob });
  bob.effect("Destroy target creature.", general);
  expect(general.zone).toBe("graveyard");
  alice.choose(false);
  game.advanceTo("end");
  bob.effect("Exile target card from a graveyard.", general);
  alice.choose(true);
  expect(general.zone).toBe("command");
});

test("903.9b: a commander goes home instead of to a library, without getting there", ({ alice, bob }) => {
  const general = alice.creature("2/2", "", { commander: true });
  bob.effect("Put target creature on top of its owner's library.", general);
  expect(general.zone).toBe("battlefield");
  alice.choose(true);
  expect(general.zone).toBe("command");
});

test(
  "903.10, 903.10a, 903.1: 21 combat damage from one commander loses the game, and damage from two doesn't",
  ({ game, alice, bob }) => {
    const [first, second] = [
      alice.creature("11/11", "", { commander: true }),
      alice.creature("10/10", "", { commander: true }),
    ];
    alice.attack(first, second);
    game.advanceTo("precombat main", alice);
    expect([bob.life, bob.lost]).toEqual([19, false]);
    alice.playCombat(first);
    expect([bob.life, bob.lost]).toEqual([8, true]);
  },
  { format: "commander" },
);

test("903.3d: controlling a commander means on the battlefield, whoever owns it", ({ alice, bob }) => {
  const elf = alice.creature("1/1", "~ has flying as long as you control a commander.");
  alice.creature("2/2", "", { zone: "command" });
  expect(elf.has("flying")).toBe(false);
  bob.creature("2/2", "", { commander: true, controller: alice });
  expect(elf.has("flying")).toBe(true);
});

test("903.4a, 903.4c: color identity ignores later effects, and reminder text", ({ alice }) => {
  const general = alice.put("battlefield", "Crypt Ghast", { commander: true });
  alice.effect("Target creature becomes red until end of turn.", general);
  expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["B"]);
});

test("903.4e: an Adventure's color is part of color identity", ({ alice }) => {
  alice.put("command", "Callous Sell-Sword");
  expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["B", "R"]);
});

test("903.4f: without a commander, Command Tower adds nothing", ({ alice }) => {
  alice.activate(alice.put("battlefield", "Command Tower"));
  expect(alice.manaPool).toBe("");
});

test("903.3e: your commander is found even in a library", ({ alice }) => {
  alice.creature("2/2", "", { zone: "library", commander: true, cost: "{G}" });
  expect(alice.put("battlefield", "Command Tower").couldProduce()).toEqual(["G"]);
});

test(
  "903.12a, 903.12f, 119.1d, 903.12h: Brawl starts at 25 life, and has no commander damage",
  ({ alice, bob }) => {
    alice.playCombat(alice.creature("21/21", "", { commander: true }));
    expect([bob.life, bob.lost]).toEqual([4, false]);
  },
  { format: "brawl" },
);

test(
  "903.12f, 119.1d: Brawl for more than two starts at 30 life",
  ({ carol }) => {
    expect(carol.life).toBe(30);
  },
  { format: "brawl" },
);

test(
  "903.12g: the first mulligan is free even in two-player Brawl",
  ({ game, alice, bob }) => {
    game.start();
    alice.choose(true);
    bob.choose(false);
    alice.choose(false);
    expect(alice.cards("hand").length).toBe(7);
  },
  { format: "brawl" },
);
