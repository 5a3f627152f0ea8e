import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("107.1, 107.1a: a half is rounded as the card says, and no fraction can be chosen", ({ alice, bob }) => {
  [alice.life, bob.life] = [7, 7];
  alice.effect("You lose half your life, rounded up.");
  bob.effect("You lose half your life, rounded down.");
  expect([alice.life, bob.life]).toEqual([3, 4]);
  alice.addMana("{C}{C}");
  alice.cast(alice.spell("You gain X life.", { cost: "{X}" }));
  expectIllegal(() => alice.choose(1.5));
  alice.choose(1);
});

test("107.1c: any number may be none", ({ alice }) => {
  const elf = alice.creature();
  alice.effect("Sacrifice any number of creatures.");
  alice.choose([]);
  expect(elf.zone).toBe("battlefield");
});

test("107.2, 208.5: a number that can't be determined is 0", ({ alice }) => {
  const relic = alice.permanent("Artifact");
  alice.effect("You gain life equal to target artifact's power.", relic);
  alice.effect("Target artifact becomes an artifact creature until end of turn.", relic);
  expect([alice.life, relic.zone]).toEqual([20, "graveyard"]);
});

test("107.3, 107.3a, 107.3g, 107.3i, 118.4, 202.3e: every X of a spell is the announced value, and X is 0 off the stack", ({
  game,
  alice,
  bob,
}) => {
  const spell = alice.spell("You gain X life. Each opponent loses X life.", { cost: "{X}{X}{B}" });
  alice.spend("{B}{B}{B}{B}{B}", () => alice.cast(spell, { x: 2 }));
  expect(spell.manaValue).toBe(5);
  game.resolve();
  expect([alice.life, bob.life, spell.manaValue]).toEqual([22, 18, 1]);
});

test("107.3b: X is 0 for a spell cast without paying its mana cost, but not for one made cheaper", ({ alice }) => {
  const text = "You gain X life.";
  alice.permanent("Enchantment", "Spells you cast cost {2} less to cast.");
  alice.castAndResolve(alice.spell(text, { cost: "{X}" }), { x: 2 });
  alice.permanent("Enchantment", "You may cast spells from your hand without paying their mana costs.");
  expectIllegal(() => alice.cast(alice.spell(text, { cost: "{X}" }), { x: 2, using: "free" }));
  expect(alice.life).toBe(22);
});

test("107.3c: an X that the text defines is read as the spell resolves", ({ game, alice }) => {
  alice.cast(alice.spell("You gain X life, where X is the number of creatures you control."));
  alice.creature();
  game.resolve();
  expect(alice.life).toBe(21);
});

test("107.3e: an ability uses the X of the spell that it refers to", ({ alice }) => {
  alice.put("battlefield", "Zaxara, the Exemplary");
  alice.castAndResolve(alice.spell("You gain X life.", { cost: "{X}" }), { x: 3, mana: "{C}{C}{C}" });
  expect(tokens(alice).map(size)).toEqual(["3/3"]);
});

test("107.3j, 107.3k: an activated ability has its own X, and so has an ability that is gained", ({ alice }) => {
  const hydra = alice.creature("1/1", "This creature enters with X +1/+1 counters on it.\n{X}: You gain X life.", {
    cost: "{X}",
    zone: "hand",
  });
  alice.castAndResolve(hydra, { x: 3, mana: "{C}{C}{C}" });
  alice.activateAndResolve(hydra, { x: 1, mana: "{C}" });
  alice.aura(hydra, 'Enchanted creature has "{0}: You gain X life, where X is the number of Auras you control."');
  alice.activateAndResolve(hydra, { ability: 1 });
  expect(alice.life).toBe(22);
});

test("107.3m: an entering ability has the spell's X, although the permanent's is 0", ({ alice }) => {
  const elf = alice.creature("1/1", "When this creature enters, you gain X life.", { cost: "{X}", zone: "hand" });
  alice.castAndResolve(elf, { x: 2, mana: "{C}{C}" });
  expect([alice.life, elf.manaValue]).toEqual([22, 0]);
});

test("107.3n: a delayed trigger keeps the X of the spell that made it", ({ game, alice }) => {
  alice.castAndResolve(alice.spell("At the beginning of the next end step, you gain X life.", { cost: "{X}" }), {
    x: 2,
    mana: "{C}{C}",
  });
  game.advanceTo("end");
  game.resolve();
  expect(alice.life).toBe(22);
});

test("107.8, 107.8a, 107.8b: a level symbol gives a size and abilities within its range", ({ alice }) => {
  const levels = [1, 2, 6, 7].map((level) => alice.put("battlefield", "Student of Warfare", { counters: { level } }));
  expect(levels.map(size)).toEqual(["1/1", "3/3", "3/3", "4/4"]);
  expect(levels.map((one) => one.has("first strike"))).toEqual([false, true, true, false]);
});

test("107.15, 107.15a, 107.15b: a chapter triggers as the lore counters reach or pass its number", ({
  game,
  alice,
}) => {
  const saga = alice.castAndResolve(
    alice.permanent(
      "Enchantment — Saga",
      "I, II — You gain 1 life.\nIII — You gain 10 life.\nIV — You gain 100 life.",
      { zone: "hand" },
    ),
  );
  alice.effect("Put a lore counter on target enchantment.", saga);
  expect(alice.life).toBe(22);
  saga.removeCounters("lore", 1);
  saga.addCounters("lore", 2, { asEffect: true });
  if (game.question) alice.choose([]);
  game.resolveAll();
  expect(alice.life).toBe(33);
});

test("107.16, 107.16a: a Class gains its levels in order, as a sorcery", ({ game, alice }) => {
  game.supplyMana();
  const [lessons, elf] = [alice.put("battlefield", "Paladin Class"), alice.creature()];
  expectIllegal(() => alice.activate(lessons, { ability: 1 }));
  alice.activateAndResolve(lessons, { ability: 0 });
  expect(size(elf)).toBe("3/3");
  game.advanceTo("end");
  expectIllegal(() => alice.activate(lessons, { ability: 1 }));
});

test("107.3f: an X in no cost of the spell is chosen as it resolves", ({ alice }) => {
  alice.addMana("{C}{C}");
  alice.effect("You may pay {X}. If you do, you gain X life.");
  alice.choose(2);
  alice.choose(true);
  expect([alice.life, alice.manaPool]).toEqual([22, ""]);
});

test("107.3d: the X of a morph cost is chosen as the creature is turned face up", ({ game, alice }) => {
  const elf = alice.creature("2/2", "Morph {X}{G}\nWhen this creature is turned face up, you gain X life.", {
    faceDown: true,
  });
  alice.spend("{G}{C}{C}", () => alice.turnFaceUp(elf, { x: 2 }));
  game.resolve();
  expect(alice.life).toBe(22);
});

test("107.3h: X is 0 when a permanent's mana cost is paid again", ({ game, alice }) => {
  const elf = alice.creature("2/2", "When this creature enters, sacrifice it unless you pay its mana cost.", {
    cost: "{X}{G}",
    zone: "hand",
  });

  alice.spend("{G}{C}{C}", () => alice.cast(elf, { x: 2 }));
  alice.addMana("{G}");
  game.resolveAll();
  alice.choose(true);
  expect([elf.zone, alice.manaPool]).toEqual(["battlefield", ""]);
});

test("107.3p: Y is defined by the text, as X is", ({ alice }) => {
  const elf = alice.creature();
  for (let lands = 0; lands < 3; lands++) alice.put("battlefield", "Forest");
  alice.put("battlefield", "Aspect of Wolf", { attachedTo: elf });
  expect(size(elf)).toBe("3/4");
});

test("208.2b: the size that a creature picks as it enters is copied with it", ({ game, alice }) => {
  game.supplyMana();
  const clay = alice.put("hand", "Primal Clay");
  expect(size(clay)).toBe("0/0");
  alice.castAndResolve(clay);
  alice.choose(1);
  expect([size(clay), clay.has("flying")]).toEqual(["2/2", true]);
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(0);
  expect([size(copy), copy.has("flying")]).toEqual(["3/3", true]);
});

test("706.8, 706.8a, 706.8b, 706.8c: a permanent stores results, and only those picked are rerolled", ({
  game,
  alice,
}) => {
  game.supplyMana();
  game.fixRolls(4, 4, 1, 2, 2, 4, 6);
  const centaur = alice.castAndResolve("Centaur of Attention");
  expect(size(centaur)).toBe("5/5");
  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.choose(true);
  alice.choose([1, 2]);
  expect(size(centaur)).toBe("6/6");
});

test("107.3p: Y can be the toughness of the card whose power is X", ({ game, alice }) => {
  const ooze = alice.put("battlefield", "Bioplasm");
  alice.creature("1/3", "", { zone: "library" });
  alice.attack(ooze);
  game.resolveAll();
  expect(size(ooze)).toBe("5/7");
});
