import { expect, expectIllegal, test } from "../testing/kit.ts";

test("702.148a cleave: paying it removes the words in brackets", ({ game, alice, bob }) => {
  const [bird, elf] = [bob.creature("1/1", "Flying"), bob.creature()];
  const [usual, cloven] = [1, 2].map(() => alice.spell("Cleave {0}\nDestroy all creatures [with flying]."));
  alice.castAndResolve(usual, { using: "normal" });
  expect([bird.zone, elf.zone]).toEqual(["graveyard", "battlefield"]);
  alice.cast(cloven, { using: "cleave" });
  game.resolveAll();
  expect(elf.zone).toBe("graveyard");
});

test("702.78a conspire: tapping two creatures of its color copies a spell that is given it", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "Each instant spell you cast has conspire.");
  const elves = [1, 2].map(() => alice.creature("1/1", "", { cost: "{G}" }));
  alice.cast(alice.spell("You gain 3 life.", { cost: "{G}" }), { paying: { conspire: 1 } });
  game.resolveAll();
  expect([alice.life, ...elves.map((elf) => elf.tapped)]).toEqual([26, true, true]);
});

test("702.69a gravestorm: it is copied for each permanent that went to a graveyard", ({ game, alice, bob }) => {
  for (const player of [alice, bob]) player.creature();
  alice.effect("Destroy all creatures.");
  alice.cast(alice.spell("You gain 1 life.\nGravestorm"));
  game.resolveAll();
  expect(alice.life).toBe(23);
});

test("702.76a prowl: it needs combat damage from a creature of the spell's type", ({ game, alice }) => {
  alice.permanent("Enchantment", "Creature spells you cast have prowl {0}.");
  const [rogue, wall] = ["Rogue", "Wall"].map((type) =>
    alice.creature(`1/1 ${type}`, "", { zone: "hand", cost: "{9}" }),
  );
  alice.playCombat(alice.creature("1/1 Rogue"));
  game.advanceTo("postcombat main");
  expectIllegal(() => alice.cast(wall, { using: "prowl" }));
  expect(alice.castAndResolve(rogue, { using: "prowl" }).zone).toBe("battlefield");
});

test("702.173a freerunning: it needs combat damage from an Assassin", ({ alice }) => {
  const spell = alice.spell("Freerunning {0}\nYou gain 4 life.", { cost: "{9}" });
  const assassin = alice.creature("1/1 Assassin");
  expectIllegal(() => alice.cast(spell, { using: "freerunning" }));
  alice.playCombat(assassin);
  alice.castAndResolve(spell, { using: "freerunning" });
  expect(alice.life).toBe(24);
});

test("702.188a web-slinging: a tapped creature is returned as a cost", ({ alice }) => {
  alice.permanent("Enchantment", "Creature spells you cast have web-slinging {0}.");
  const elf = alice.creature("1/1", "", { tapped: true });
  const spider = alice.castAndResolve(alice.creature("4/4", "", { zone: "hand", cost: "{9}" }), {
    using: "web-slinging",
  });
  expect([spider.zone, elf.zone]).toEqual(["battlefield", "hand"]);
});

test("702.176a impending: it is no creature until its last time counter is gone", ({ game, alice }) => {
  const card = alice.creature("5/5", "Impending 1—{0}", {
    zone: "hand",
    cost: "{9}",
    type: "Enchantment Creature — Avatar",
  });
  const avatar = alice.castAndResolve(card, { using: "impending" });
  expect(avatar.is("creature")).toBe(false);
  game.advanceTo("end");
  game.resolveAll();
  expect(avatar.is("creature")).toBe(true);
});

test("702.59a recover: the card comes back if the cost is paid, and is exiled if not", ({ game, alice }) => {
  for (const pays of [true, false]) {
    const card = alice.spell("You gain 1 life.\nRecover—Pay 2 life.", { zone: "graveyard" });
    alice.effect("Destroy target creature.", alice.creature());
    alice.choose(pays);
    game.resolveAll();
    expect([card.zone, alice.life]).toEqual([pays ? "hand" : "exile", 18]);
  }
});
