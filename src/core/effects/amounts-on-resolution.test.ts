import { expect, size, test, tokens } from "../testing/kit.ts";

test("608.2h: the Auras of a creature that has left are counted as it last had them", ({ game, alice, bob }) => {
  const elf = alice.creature("2/2", "{0}: You gain 1 life for each Aura and Equipment attached to this creature.");
  alice.aura(elf, "Enchanted creature has flying.");
  alice.permanent("Artifact — Equipment", "Equip {1}", { attachedTo: elf });
  alice.activate(elf);
  bob.effect("Destroy target creature.", elf);
  expect([game.stack.length, alice.life]).toEqual([0, 22]);
});

test("608.2h: the X of a granted bushido is counted as the trigger resolves", ({ alice, bob }) => {
  const samurai = alice.creature("3/3", "~ has bushido X, where X is the number of attacking creatures.");
  const other = alice.creature();
  const wall = bob.creature("0/9");
  alice.attack(samurai, other);
  bob.block([wall, samurai]);
  bob.effect("Destroy target creature.", other);
  expect(size(samurai)).toBe("4/4");
});

test("608.2h: a granted mobilize X goes by the creature's power after every effect", ({ game, alice }) => {
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.aura(elf, "Enchanted creature has mobilize X, where X is its power.");
  alice.attack(elf);
  game.resolveAll();
  expect(tokens(alice)).toHaveLength(3);
});

test("after damage equal to a count, 'that much' is the count, even if the damage is doubled", ({ alice, bob }) => {
  alice.permanent("Enchantment", "If a source would deal damage to a player, it deals double that damage instead.");
  alice.effect(
    "~ deals damage to target player equal to the number of enchantments you control and you gain that much life.",
    bob,
  );
  expect([alice.life, bob.life]).toEqual([21, 18]);
});

test("608.2b: an Equipment targeted as attached to an illegal target is illegal too", ({ alice, bob }) => {
  const elf = bob.creature();
  const blade = bob.permanent("Artifact — Equipment", "Equip {1}", { attachedTo: elf });
  const spell = alice.spell("Tap target creature. Exile up to one target Equipment attached to that creature.");
  alice.cast(spell, { targets: [elf, blade] });
  bob.effect("Target creature gains hexproof until end of turn.", elf);
  expect([elf.tapped, blade.zone]).toEqual([false, "battlefield"]);
});

test("608.2f: a token for each opponent who accepts is one batch of tokens", ({ alice, bob, carol }) => {
  alice.permanent("Enchantment", "Whenever one or more tokens you control enter, you gain 1 life.");
  alice.effect("Each opponent may create a Treasure token. For each opponent who does, you create a Treasure token.");
  bob.choose(true);
  carol.choose(true);
  expect([tokens(alice).length, alice.life]).toEqual([2, 21]);
});

test("707.10: a copy can be countered although the spells that its controller casts can't", ({ game, alice, bob }) => {
  alice.permanent("Enchantment", "Instant spells you cast can't be countered.");
  const spell = alice.spell("You gain 1 life.");
  alice.cast(spell);
  alice.cast(alice.spell("Copy target instant spell."), { targets: [spell] });
  game.resolve();
  bob.effect("Counter all other spells.");
  expect(alice.life).toBe(21);
});
