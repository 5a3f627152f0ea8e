import { expect, scenario } from "judgecall";

export const about = "Lithoform Engine";

export const activatedAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  const splitter = alice.put("battlefield", "Bonesplitter");
  const bears = alice.put("battlefield", "Grizzly Bears");

  expect(alice.canActivate(engine, { ability: 0 }), "With nothing on the stack, there is nothing to copy").toBe(false);
  alice.activate(sorcerer, { targets: [bob] });
  alice.activate(engine, { ability: 0 });
  game.resolve();
  alice.choose(bob);
  expect(
    game.stack.map((item) => item.kind),
    "The Sorcerer's cost-and-effect ability is on the stack twice",
  ).toEqual(["activated", "activated"]);
  expect(
    [engine.abilities.length, sorcerer.abilities.length],
    "Neither the Engine nor the Sorcerer gained an ability",
  ).toEqual([3, 1]);
  game.resolveAll();
  engine.untap();
  alice.activate(splitter, { targets: [bears] });
  alice.activate(engine, { ability: 0 });
  game.resolve();
  alice.choose(sorcerer);
  game.resolve();
  expect(
    [splitter.attachedTo, game.stack.length],
    "Equip can be copied too, and the copy resolves before the original",
  ).toEqual([sorcerer, 1]);
});

export const choicesOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  alice.put("battlefield", "Soul Net");

  alice.put("battlefield", "Grizzly Bears").destroy();
  alice.activate(engine, { ability: 0 });
  game.resolve();
  game.resolve();
  alice.choose(true);
  expect(alice.life, "Alice pays for the copy of Soul Net's trigger, and gains 1 life").toBe(21);
  game.resolve();
  alice.choose(false);
  expect(alice.life, "The original asks again, and she declines").toBe(21);
});

export const becomesAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  alice.put("battlefield", "Parallel Lives");
  const serpent = alice.put("hand", "Stonecoil Serpent");

  alice.cast(serpent, { x: 3 });
  alice.activate(engine, { ability: 2, targets: [serpent] });
  game.resolve();
  game.resolve();
  const token = alice.card("Stonecoil Serpent");
  expect(
    [token.token, token.counters("+1/+1")],
    "The copy enters as a token, with X counters as the spell would",
  ).toEqual([true, 3]);
  expect(alice.cards("battlefield"), "Parallel Lives doesn't double it").toEqual([
    "Lithoform Engine",
    "Parallel Lives",
    "Stonecoil Serpent",
  ]);
});

export const linked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");

  const hunter = alice.put("battlefield", "Fiend Hunter", { asEffect: true });
  alice.choose(bears);
  alice.activate(engine, { ability: 0 });
  game.resolveAll();
  game.chooseFreely(giant, true);
  expect([bears.zone, giant.zone], "Fiend Hunter's ability and its copy exile two creatures").toEqual([
    "exile",
    "exile",
  ]);
  hunter.destroy();
  game.resolveAll();
  expect([bears.zone, giant.zone], "Both return when it leaves").toEqual(["battlefield", "battlefield"]);
});

export const dividedDamage = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const giant = bob.put("battlefield", "Hill Giant");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const arc = alice.put("hand", "Arc Lightning");

  alice.cast(arc, { targets: [bob, giant] });
  alice.choose([
    [bob, 2],
    [giant, 1],
  ]);
  alice.activate(engine, { ability: 1, targets: [arc] });
  game.resolve();
  alice.choose(wurm);
  alice.choose(giant);
  game.resolve();
  expect([wurm.damage, giant.damage], "The copy deals 2 to its new target, and 1 to the other").toEqual([2, 1]);
});

export const dividedCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  const gearhulk = alice.put("battlefield", "Verdurous Gearhulk", { asEffect: true });
  alice.choose([bears, giant]);
  alice.choose([
    [bears, 3],
    [giant, 1],
  ]);
  alice.activate(engine, { ability: 0 });
  game.resolve();
  alice.choose(gearhulk);
  alice.choose(giant);
  game.resolve();
  expect(
    [gearhulk.counters("+1/+1"), giant.counters("+1/+1")],
    "The copied trigger gives its two targets three counters and one",
  ).toEqual([3, 1]);
});

export const sameX = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const oracle = alice.put("battlefield", "Oracle of Nectars");
  const spring = alice.put("hand", "Mind Spring");

  alice.cast(spring, { x: 3 });
  alice.activate(engine, { ability: 1, targets: [spring] });
  game.resolveAll();
  expect(alice.cards("hand"), "Mind Spring and its copy draw three cards each").toHaveLength(6);
  engine.untap();
  alice.activate(oracle, { x: 2 });
  alice.activate(engine, { ability: 0 });
  game.resolveAll();
  expect(alice.life, "The Oracle's ability and its copy gain 2 life each").toBe(24);
});

export const sameMode = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const charm = alice.put("hand", "Boros Charm");

  alice.cast(charm, { modes: [0], targets: [bob] });
  alice.activate(engine, { ability: 1, targets: [charm] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "The copy of Boros Charm deals 4 damage too, with no choice of mode").toBe(12);
  engine.untap();
  alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(2);
  alice.activate(engine, { ability: 0 });
  game.resolveAll();
  expect(alice.life, "The copy of the Knight's trigger gains 4 life too").toBe(28);
});

export const modalPermanent = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const knight = alice.put("hand", "Knight of Autumn");

  alice.cast(knight);
  alice.activate(engine, { ability: 2, targets: [knight] });
  game.resolveAll();
  alice.choose(2);
  alice.choose(0);
  expect(
    [alice.life, knight.counters("+1/+1")],
    "The token Knight gains life, and the original takes counters",
  ).toEqual([24, 2]);
});

export const noNewTargets = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const divination = alice.put("hand", "Divination");
  const rancor = alice.put("hand", "Rancor");

  alice.cast(rancor, { targets: [bears] });
  alice.activate(engine, { ability: 2, targets: [rancor] });
  game.resolveAll();
  expect([game.question, bears.power], "The copy of Rancor has to go on the same Bears").toEqual([undefined, 6]);
  engine.untap();
  alice.cast(divination);
  alice.activate(engine, { ability: 1, targets: [divination] });
  game.resolveAll();
  expect(alice.cards("hand"), "Divination has no target, and is copied").toHaveLength(4);
});

export const notCast = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");
  const mender = alice.put("battlefield", "Soulmender");
  const fog = alice.put("hand", "Fog");

  alice.cast(fog);
  alice.activate(engine, { ability: 1, targets: [fog] });
  game.resolveAll();
  expect(swiftspear.power, "Prowess triggers for Fog, but not for its copy").toBe(2);
  engine.untap();
  alice.activate(mender);
  alice.activate(engine, { ability: 0 });
  bob.put("battlefield", "Harsh Mentor");
  game.resolveAll();
  expect(
    alice.life,
    "The copied ability gains 1 more life, and a Harsh Mentor that has just arrived doesn't trigger",
  ).toBe(22);
});

export const notTriggered = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  alice.put("battlefield", "Panharmonicon");

  const visionary = alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  alice.activate(engine, { ability: 0 });
  alice.choose(visionary);
  game.resolveAll();
  expect(alice.cards("hand"), "Two triggers and one copy draw three cards").toHaveLength(3);
});

export const newTargets = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const breath = alice.put("hand", "Frost Breath");

  alice.cast(breath, { targets: [bears, giant] });
  alice.activate(engine, { ability: 1, targets: [breath] });
  game.resolve();
  expect(
    game.isLegal(() => {
      alice.choose(bears);
      alice.choose(giant);
    }),
    "Alice could keep both targets",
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

export const noNewTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const murder = alice.put("hand", "Murder");

  alice.cast(murder, { targets: [bears] });
  alice.activate(engine, { ability: 1, targets: [murder] });
  bob.cast(bob.put("hand", "Blossoming Defense"), { targets: [bears] });
  game.resolve();
  game.resolve();
  expect(
    game.stack.map((item) => item.targets),
    "The only creature now has hexproof, and the copy still targets it",
  ).toEqual([[bears], [bears]]);
});

export const sameSource = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  alice.put("battlefield", "Lifelink", { attachedTo: sorcerer });

  alice.activate(sorcerer, { targets: [bob] });
  alice.activate(engine, { ability: 0 });
  game.resolveAll();
  alice.choose(bob);
  expect([bob.life, alice.life], "The Sorcerer deals the copy's damage too, so its lifelink gains 2 in all").toEqual([
    18, 22,
  ]);
});

export const whatTriggers = scenario(({ game, alice }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const swiftspear = alice.put("battlefield", "Monastery Swiftspear");

  alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  expect(
    [game.stack[0]?.kind, alice.canActivate(engine, { ability: 0 })],
    "The Visionary's “when” ability is triggered, and could be copied",
  ).toEqual(["triggered", true]);
  game.resolveAll();
  alice.cast(alice.put("hand", "Fog"));
  alice.activate(engine, { ability: 0 });
  game.resolveAll();
  expect(swiftspear.power, "Alice copies prowess, for +2/+2 in all").toBe(3);
  engine.untap();
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Nyx-Fleece Ram", { asEffect: true });
  expect(
    [game.stack[0]?.kind, alice.canActivate(engine, { ability: 0 })],
    "Soul Warden's “whenever” ability could be copied",
  ).toEqual(["triggered", true]);
  game.advanceTo("upkeep", alice);
  expect([game.stack[0]?.kind, alice.canActivate(engine, { ability: 0 })], "So could the Ram's “at” ability").toEqual([
    "triggered",
    true,
  ]);
});

export const kickedOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const plain = alice.put("hand", "Burst Lightning");
  const kicked = alice.put("hand", "Burst Lightning");

  alice.cast(plain, { kicked: false, targets: [bob] });
  alice.activate(engine, { ability: 1, targets: [plain] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "Alice gets no chance to kick the copy, so both deal 2").toBe(16);
  engine.untap();
  alice.cast(kicked, { kicked: true, targets: [bob] });
  alice.activate(engine, { ability: 1, targets: [kicked] });
  game.resolveAll();
  alice.choose(bob);
  expect(bob.life, "A kicked one and its copy both deal 4").toBe(8);
});

export const overloadedOrNot = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const engine = alice.put("battlefield", "Lithoform Engine");
  const wurm = bob.put("battlefield", "Craw Wurm");
  const wall = bob.put("battlefield", "Wall of Stone");
  const plain = alice.put("hand", "Electrickery");
  const overloaded = alice.put("hand", "Electrickery");

  alice.cast(plain, { using: "normal", targets: [wall] });
  alice.activate(engine, { ability: 1, targets: [plain] });
  game.resolveAll();
  alice.choose(wall);
  expect([wall.damage, wurm.damage], "Alice can't overload the copy, which hits one target").toEqual([2, 0]);
  engine.untap();
  alice.cast(overloaded, { using: "overload" });
  alice.activate(engine, { ability: 1, targets: [overloaded] });
  game.resolveAll();
  expect([wall.damage, wurm.damage], "An overloaded one and its copy both hit everything").toEqual([4, 2]);
});
