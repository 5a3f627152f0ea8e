import { expect, scenario } from "judgecall";

export const about = "Return the Favor";

export const plusMeansExtra = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Return the Favor");
  const second = alice.put("hand", "Return the Favor");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  expect(alice.canCast(first, { modes: [] }), "Alice can't cast it without paying for at least one mode").toBe(false);
  alice.cast(first, { modes: [0], targets: [shock] });
  expect(
    [first.manaSpent, first.manaValue],
    "One mode adds one mana to the cost, but nothing to the mana value",
  ).toEqual([3, 2]);
  alice.cast(second, { modes: [0, 1], targets: [shock, shock] });
  expect(second.manaSpent, "Two modes add two").toBe(4);
});

export const needsATarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const favor = alice.put("hand", "Return the Favor");
  const fog = bob.put("hand", "Fog");

  bob.cast(fog);
  expect(alice.canCast(favor, { modes: [1] }), "Fog has no target, so Alice can't choose the second mode").toBe(false);
  expect(alice.canCast(favor, { modes: [0] }), "She can choose just the first").toBe(true);
});

export const twoTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const favor = alice.put("hand", "Return the Favor");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const breath = bob.put("hand", "Frost Breath");
  const shock = bob.put("hand", "Shock");

  bob.cast(breath, { targets: [bears, giant] });
  bob.cast(shock, { targets: [bears] });
  expect(
    alice.canCast(favor, { modes: [1], targets: [shock] }),
    "Alice could redirect Shock, with its one target",
  ).toBe(true);
  expect(alice.canCast(favor, { modes: [1], targets: [breath] }), "She can't target Frost Breath, which has two").toBe(
    false,
  );
  game.resolve();
  expect(
    [bears.zone, alice.canCast(favor, { modes: [1], targets: [breath] })],
    "She still can't after one of them has died",
  ).toEqual(["graveyard", false]);
});

export const sameX = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const blaze = alice.put("hand", "Blaze");
  const oracle = alice.put("battlefield", "Oracle of Nectars");

  alice.cast(blaze, { x: 3, targets: [bob] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [blaze] });
  game.resolveAll();
  game.chooseFreely();
  expect(bob.life, "Blaze and its copy deal 3 damage each").toBe(14);
  alice.activate(oracle, { x: 2 });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0] });
  game.resolveAll();
  game.chooseFreely();
  expect(alice.life, "The Oracle's ability and its copy gain 2 life each").toBe(24);
});

export const dividedDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const arc = bob.put("hand", "Arc Lightning");

  bob.cast(arc, { targets: [alice, giant] });
  bob.choose([
    [alice, 2],
    [giant, 1],
  ]);
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [arc] });
  game.resolve();
  alice.choose(bob);
  alice.choose(wurm);
  expect(game.stack[0]?.targets, "The copy has two targets, like the original").toEqual([bob, wurm]);
  game.resolve();
  expect([bob.life, wurm.damage], "They take 2 and 1 damage, as Bob divided it").toEqual([18, 1]);
});

export const dividedCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  const gearhulk = alice.put("battlefield", "Verdurous Gearhulk", { asEffect: true });
  alice.choose([bears, giant]);
  alice.choose([
    [bears, 3],
    [giant, 1],
  ]);
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0] });
  game.resolve();
  alice.choose(gearhulk);
  alice.choose(giant);
  game.resolve();
  expect(
    [gearhulk.counters("+1/+1"), giant.counters("+1/+1")],
    "The copied trigger gives its two targets three counters and one",
  ).toEqual([3, 1]);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const charm = bob.put("hand", "Boros Charm");

  bob.cast(charm, { modes: [0], targets: [alice] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [charm] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(1)),
    "Alice can't pick another mode for the copy",
  ).toBe(false);
  alice.choose(bob);
  game.resolve();
  expect(bob.life, "It deals 4 damage, as Bob chose").toBe(16);
});

export const kickedOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const plain = bob.put("hand", "Burst Lightning");
  const kicked = bob.put("hand", "Burst Lightning");

  bob.cast(plain, { kicked: false, targets: [alice] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [plain] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Alice gets no chance to kick her copy, which deals 2").toBe(18);
  bob.cast(kicked, { kicked: true, targets: [alice] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [kicked] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Her copy of a kicked one deals 4").toBe(14);
});

export const sameSacrifice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const altar = alice.put("battlefield", "Altar of Dementia");
  const giant = alice.put("battlefield", "Hill Giant");
  const wurm = alice.put("battlefield", "Craw Wurm");

  alice.activate(altar, { targets: [bob] });
  alice.choose(giant);
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.cards("graveyard"), "The copy mills three more, for the same Giant").toHaveLength(6);
  expect([wurm.zone, game.question], "Alice can't sacrifice the Wurm for it").toEqual(["battlefield", undefined]);
});

export const printedOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Archmage Emeritus");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const favor = alice.put("hand", "Return the Favor");
  const shock = bob.put("hand", "Shock");
  const fog = bob.put("hand", "Fog");
  const sorcerer = bob.put("battlefield", "Prodigal Sorcerer");

  bob.cast(shock, { targets: [alice] });
  alice.cast(favor, { modes: [1, 0], targets: [shock, shock] });
  game.resolve();
  game.resolve();
  alice.choose(alice);
  expect(
    game.stack.filter((item) => item.source.name === "Shock").map((item) => item.targets),
    "The copy is made first, while the original still targets Alice",
  ).toEqual([[alice], [alice]]);
  expect([bob.canCast(fog), bob.canActivate(sorcerer)], "Bob can't act between the modes").toEqual([false, false]);
  expect(
    game.stack.some((item) => item.kind === "triggered"),
    "The Archmage's trigger for the copy isn't on the stack yet",
  ).toBe(false);
  alice.choose(bears);
  expect(game.stack[0]?.kind, "It goes on the stack once the second mode is done").toBe("triggered");
});

export const newTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const breath = bob.put("hand", "Frost Breath");

  bob.cast(breath, { targets: [bears, giant] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [breath] });
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(scout)),
    "Alice can't aim the copy at Bob's hexproof Scout",
  ).toBe(false);
  expect(
    game.isLegal(() => {
      alice.choose(bears);
      alice.choose(giant);
    }),
    "She could keep both targets",
  ).toBe(true);
  expect(
    game.isLegal(() => {
      alice.choose(angel);
      alice.choose(wurm);
    }),
    "She could change both",
  ).toBe(true);
  alice.choose(angel);
  alice.choose(giant);
  expect(game.stack[0]?.targets, "She changes one, and the other stays").toEqual([angel, giant]);
});

export const notCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fog = bob.put("hand", "Fog");
  const mender = bob.put("battlefield", "Soulmender");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");
  bob.put("battlefield", "Harsh Mentor");

  bob.cast(fog);
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0], targets: [fog] });
  game.resolveAll();
  expect(swiftspear.power, "Prowess triggers for Return the Favor, but not for the copy of Fog").toBe(2);
  bob.activate(mender);
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [0] });
  game.resolveAll();
  expect(alice.life, "Her copy of the Soulmender's ability gains 1 life, and Harsh Mentor doesn't punish it").toBe(21);
});

export const eachModeOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const favor = alice.put("hand", "Return the Favor");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  expect(alice.canCast(favor, { modes: [0, 1] }), "Alice can choose both modes").toBe(true);
  expect(alice.canCast(favor, { modes: [0, 0] }), "She can't choose to copy twice").toBe(false);
});

export const modesAreFixed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const favor = alice.put("hand", "Return the Favor");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(favor);
  expect(game.question?.player, "Alice is asked for the modes while she casts it").toBe(alice);
  alice.choose([1]);
  game.resolve();
  expect(
    game.stack.map((item) => item.targets),
    "It only redirects Shock, with no chance to switch to copying",
  ).toEqual([[bob]]);
});

export const mustChange = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const knight = bob.put("battlefield", "Black Knight");
  bob.put("battlefield", "Serra Angel");
  const blade = bob.put("hand", "Doom Blade");

  bob.cast(blade, { targets: [bears] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [1], targets: [blade] });
  const giant = bob.put("battlefield", "Hill Giant", { asEffect: true });
  bears.sacrifice();
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(knight)),
    "Alice can't pick a black creature for Doom Blade",
  ).toBe(false);
  alice.choose(giant);
  game.resolveAll();
  expect(giant.zone, "The first target is gone, and she picks a Giant that arrived in response").toBe("graveyard");
});

export const forcedOrStuck = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const angel = alice.put("battlefield", "Serra Angel");
  const first = bob.put("hand", "Murder");
  const second = bob.put("hand", "Murder");

  bob.cast(first, { targets: [bears] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [1], targets: [first] });
  game.resolveAll();
  expect([bears.zone, angel.zone], "Alice has to move Murder to the only other creature, her Angel").toEqual([
    "battlefield",
    "graveyard",
  ]);
  bob.cast(second, { targets: [bears] });
  alice.cast(alice.put("hand", "Return the Favor"), { modes: [1], targets: [second] });
  game.resolveAll();
  expect(bears.zone, "With no other creature left, the second Murder keeps its target").toBe("graveyard");
});
