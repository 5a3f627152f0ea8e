import { expect, size, test, tokens } from "../testing/kit.ts";

const LEVELER = "Level up {0}\nLEVEL 2-3\n3/3\nFlying\nLEVEL 4+\n5/5\nTrample";
const CLASS =
  "Creatures you control get +1/+0.\n{0}: Level 2\nCreatures you control have flying.\n{1}: Level 3\nCreatures you control have trample.";
const CHAPTERS = "I, II — You gain 1 life.\nIV — You gain 100 life.";

test("711.2, 711.2a, 711.2b, 711.4, 711.5, 711.6: each band of a leveler applies within its range of level counters", ({
  alice,
}) => {
  const elf = alice.creature("1/1", LEVELER);
  const levels = [1, 2, 3, 4, 5].map(
    () => `${size(alice.activateAndResolve(elf))} ${elf.has("flying")} ${elf.has("trample")}`,
  );
  expect(levels).toEqual(["1/1 false false", "3/3 true false", "3/3 true false", "5/5 false true", "5/5 false true"]);
  elf.moveTo("exile", { counters: { level: 4 } });
  expect(size(elf)).toBe("1/1");
});

test("711.7, 717.4: level counters and a Class's levels have nothing to do with each other", ({ alice }) => {
  const [elf, lesson] = [
    alice.creature("1/1", LEVELER),
    alice.permanent("Enchantment — Class", CLASS, { counters: { level: 3 } }),
  ];
  elf.designations = ["level 2"];
  expect([size(elf), elf.has("flying")]).toEqual(["2/1", false]);
  alice.activateAndResolve(lesson, { ability: 0 });
  expect(lesson.counters("level")).toBe(3);
});

test("717.2, 717.2a, 717.2d, 717.3: levels are gained in order as a sorcery, and each adds its abilities", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const [elf, lesson] = [alice.creature(), alice.permanent("Enchantment — Class", CLASS)];
  const open = () => [0, 1].map((ability) => alice.canActivate(lesson, { ability }));
  expect(open()).toEqual([true, false]);
  alice.activate(lesson, { ability: 0 });
  expect(open()).toEqual([false, false]);
  game.resolve();
  expect([open(), elf.has("trample")]).toEqual([[false, true], false]);
  alice.activateAndResolve(lesson, { ability: 1 });
  expect([size(elf), elf.has("flying"), elf.has("trample")]).toEqual(["3/2", true, true]);
});

test("717.2b: a level isn't copied, and stays while the permanent isn't a Class", ({ game, alice, bob }) => {
  const [hers, his] = [alice.creature(), bob.creature()];
  const lesson = alice.activateAndResolve(alice.permanent("Enchantment — Class", CLASS), { ability: 0 });
  bob.effect("Create a token that's a copy of target enchantment.", lesson);
  alice.effect("Target permanent becomes a copy of target creature until end of turn.", lesson, his);
  game.advanceTo("upkeep");
  expect([hers.has("flying"), his.has("flying")]).toEqual([true, false]);
});

test("715.2, 715.2a, 715.2c, 715.2d, 715.3, 715.3a, 715.3c, 703.4f: a Saga gets a counter as it enters and in each main phase", ({
  game,
  alice,
}) => {
  const saga = alice.castAndResolve(alice.permanent("Enchantment — Saga", CHAPTERS, { zone: "hand" }));
  const later = [2, 3, 4].map(() => {
    game.advanceTo("precombat main", alice);
    const lore = saga.counters("lore");
    game.resolveAll();
    return [lore, alice.life, saga.zone];
  });
  expect(later).toEqual([
    [2, 22, "battlefield"],
    [3, 22, "battlefield"],
    [4, 122, "graveyard"],
  ]);
});

test("715.2b, 715.4, 704.5s: every chapter that is passed triggers, and the Saga stays until they are gone", ({
  game,
  alice,
}) => {
  const saga = alice.permanent("Enchantment — Saga", "I — Draw a card.\nII, III — You gain 1 life.");
  saga.addCounters("lore", 5, { asEffect: true });
  game.resolve();
  expect([alice.life, saga.zone]).toEqual([21, "battlefield"]);
  game.resolve();
  expect([alice.life, saga.zone, alice.cards("hand")]).toEqual([22, "graveyard", []]);
});

test("715.1a, 715.3b: a Saga creature has its other abilities at once, and read ahead picks the first chapter", ({
  alice,
}) => {
  const saga = alice.castAndResolve(
    alice.creature("2/2", `Read ahead\n${CHAPTERS}\nFlying`, { type: "Enchantment Creature — Saga Elf", zone: "hand" }),
  );
  alice.choose(2);
  expect([saga.counters("lore"), alice.life, saga.has("flying")]).toEqual([2, 21, true]);
});

test("720.3, 720.3a, 720.3b, 720.3c: a Case is solved in its controller's end step, stays solved, and isn't copied so", ({
  game,
  alice,
  bob,
}) => {
  const mystery = alice.permanent(
    "Enchantment — Case",
    "To solve — You control a creature.\nSolved — {0}: You gain 1 life.",
  );
  game.advanceTo("upkeep", bob);
  const elf = alice.creature();
  game.advanceTo("precombat main", alice);
  expect(alice.canActivate(mystery)).toBe(false);
  game.advanceTo("upkeep", bob);
  elf.destroy();
  alice.effect("Create a token that's a copy of target enchantment.", mystery);
  expect([alice.canActivate(mystery), alice.canActivate(tokens(alice)[0])]).toEqual([true, false]);
});

test("722.2, 722.2a, 722.2b, 722.2c, 722.4: a station card gains each band as its charge counters reach it", ({
  alice,
}) => {
  const ship = alice.permanent("Artifact — Spacecraft", "Station\nSTATION 2+\nHexproof\nSTATION 4+\nFlying", {
    size: "5/6",
  });
  const charged = [1, 1, 2, 1].map((power) => {
    alice.creature(`${power}/1`);
    alice.activateAndResolve(ship);
    return [ship.has("hexproof"), ship.has("flying"), ship.is("creature"), ship.power];
  });
  expect(charged).toEqual([
    [false, false, false, undefined],
    [true, false, false, undefined],
    [true, true, true, 5],
    [true, true, true, 5],
  ]);
  ship.destroy();
  expect(ship.power).toBeUndefined();
});
