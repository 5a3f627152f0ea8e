import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const CHANGE = "Change the target of target spell with a single target.";

test("115.1, 115.1c, 115.1d, 115.1e: an ability's targets are chosen as it goes on the stack", ({ game, alice }) => {
  const [elf, other] = [alice.creature(), alice.creature()];
  alice.activate(alice.permanent("Artifact — Equipment", "Equip {0}"));
  alice.choose(other);
  expect(game.stack[0].targets).toEqual([other]);
  game.resolve();
  alice.cast(alice.permanent("Artifact", "When this artifact enters, tap target creature.", { zone: "hand" }));
  game.resolve();
  alice.choose(elf);
  expect([game.stack[0].targets, elf.tapped]).toEqual([[elf], false]);
});

test("115.1b, 303.4, 303.4a, 303.4b: an Aura spell targets, and the Aura that it becomes doesn't", ({ alice }) => {
  const [elf, aura] = [
    alice.creature(),
    alice.permanent("Enchantment — Aura", "Enchant creature\nEnchanted creature has shroud.", { zone: "hand" }),
  ];
  expectIllegal(() => alice.cast(aura, { targets: [alice.permanent("Land")] }));
  alice.castAndResolve(aura, { targets: [elf] });
  expect([aura.attachedTo, elf.has("shroud")]).toEqual([elf, true]);
});

test("115.3, 115.9a: one object is one target for each word 'target', and counts each time", ({ alice, bob }) => {
  const elf = alice.creature();
  expectIllegal(() => alice.cast(alice.spell("Tap up to two target creatures."), { targets: [elf, elf] }));
  const spell = alice.spell("Tap target creature. Untap target creature.");
  alice.cast(spell, { targets: [elf, elf] });
  expectIllegal(() => bob.cast(bob.spell(CHANGE), { targets: [spell] }));
});

test("115.4, 120.1a: any target is a creature, player, planeswalker or battle, and nothing else is dealt damage", ({
  alice,
  bob,
  defineData,
}) => {
  const bolt = alice.spell("~ deals 1 damage to any target.");
  const relic = bob.permanent("Artifact");
  const targets = [
    bob.creature(),
    bob,
    bob.permanent("Planeswalker — Jace", "", { loyalty: 3 }),
    bob.put("battlefield", defineData("Skirmish", { types: ["battle"], defense: 2 })),
    relic,
  ];
  expect(targets.map((target) => alice.canCast(bolt, { targets: [target] }))).toEqual([true, true, true, true, false]);
  alice.castAndResolve(alice.spell("Lifelink\n~ deals 1 damage to target artifact."), { targets: [relic] });
  expect([relic.damage, alice.life]).toEqual([0, 20]);
});

test("115.5: a spell can't target itself", ({ alice }) => {
  expectIllegal(() => alice.cast(alice.spell("Counter target spell.")));
});

test("115.6: a spell with no target chosen isn't targeted, so it resolves", ({ alice }) => {
  alice.creature();
  alice.castAndResolve(alice.spell("Tap up to one target creature. You gain 1 life."), { targets: [] });
  expect(alice.life).toBe(21);
});

test("115.7, 115.7a, 115.8, 700.2f: a target changes only to another that is legal for the same mode", ({
  alice,
  bob,
}) => {
  const [elf, relic] = [bob.creature(), bob.permanent("Artifact")];
  const charm = () => alice.spell("Choose one —\n• Tap target creature.\n• Destroy target artifact.");
  const [first, second] = [charm(), charm()];
  alice.cast(first, { modes: [0], targets: [elf] });
  bob.effect(CHANGE, first);
  expect([elf.tapped, relic.zone]).toEqual([true, "battlefield"]);
  const own = alice.creature();
  alice.cast(second, { modes: [0], targets: [elf] });
  bob.effect(CHANGE, second);
  expect(own.tapped).toBe(true);
});

test("115.7b: changing a target changes only one", ({ alice, bob }) => {
  const [skite, one, two] = [bob.put("battlefield", "Spellskite"), bob.creature(), bob.creature()];
  const spell = alice.spell("Tap target creature. Put a +1/+1 counter on target creature.");
  alice.cast(spell, { targets: [one, two] });
  bob.activateAndResolve(skite, { targets: [spell] });
  bob.choose(one);
  expect([skite.tapped, one.tapped, size(two)]).toEqual([true, false, "3/3"]);
});

test("115.7d: new targets may leave one that has become illegal", ({ alice, bob }) => {
  const [elf, other] = [bob.creature(), bob.creature()];
  const spell = alice.spell("Destroy target creature.");
  alice.cast(spell, { targets: [elf] });
  bob.effect(
    "Target creature gains hexproof until end of turn. You may choose new targets for target spell.",
    elf,
    spell,
  );
  bob.choose(elf);
  expect([elf.zone, other.zone]).toEqual(["battlefield", "battlefield"]);
});

test("115.7f: new targets keep the old division", ({ alice, bob }) => {
  const [one, two, three] = [bob.creature("5/5"), bob.creature("5/5"), bob.creature("5/5")];
  const spell = alice.spell("~ deals 3 damage divided as you choose among one or two target creatures.");
  alice.cast(spell, { targets: [one, two] });
  alice.choose([
    [one, 2],
    [two, 1],
  ]);
  bob.effect("You may choose new targets for target spell.", spell);
  bob.choose(two);
  bob.choose(one);
  expect([one.damage, two.damage, three.damage]).toEqual([1, 2, 0]);
});

test("115.9, 115.9b: what a spell targets is read as it is now, and not at all once it has left", ({ alice, bob }) => {
  const [elf, spell] = [bob.creature(), alice.spell("Tap target creature.")];
  const counter = bob.spell("Counter target spell that targets a creature you control.");
  alice.cast(spell, { targets: [elf] });
  expect(bob.canCast(counter)).toBe(true);
  elf.controller = alice;
  expect(bob.canCast(counter)).toBe(false);
  elf.controller = bob;
  elf.moveTo("graveyard");
  expect(bob.canCast(counter)).toBe(false);
});

test("115.10, 115.10a, 115.10b: what isn't called a target isn't one, and is chosen on resolution", ({
  game,
  alice,
}) => {
  alice.permanent("Enchantment", "You have shroud.");
  alice.cast(alice.spell("Return a creature you control to its owner's hand. You gain 1 life."));
  const elf = alice.creature("2/2", "Shroud");
  game.resolve();
  expect([elf.zone, alice.life]).toEqual(["hand", 21]);
});

test("115.7c: changing any targets may change some and leave others", ({ alice, bob }) => {
  const [one, two, three] = [bob.creature(), bob.creature(), bob.creature()];
  const spell = alice.spell("Tap two target creatures.");
  alice.cast(spell, { targets: [one, two] });
  bob.effect("You may change any targets of target spell.", spell);
  bob.choose(true);
  bob.choose(one);
  bob.choose(three);
  expect([one, two, three].map(({ tapped }) => tapped)).toEqual([true, false, true]);
});

test("115.9c: a spell targets only one creature however often it targets it", ({ game, alice }) => {
  const [zada, elf] = [alice.put("battlefield", "Zada, Hedron Grinder"), alice.creature()];
  const text = "Target creature gets +1/+0 until end of turn. Target creature gets +0/+1 until end of turn.";
  alice.cast(alice.spell(text), { targets: [zada, elf] });
  expect(game.stack.length).toBe(1);
  game.resolveAll();
  alice.effect(text, zada, zada);
  expect([elf.power, elf.toughness]).toEqual([3, 4]);
});
