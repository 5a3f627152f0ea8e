import { expect, size, test, tokens } from "../testing/kit.ts";

const BECOMES = "Target permanent becomes a copy of another target permanent.";

test("707.1, 707.2a, 707.2b: a copy has the color and each ability once, and doesn't follow later changes", ({
  alice,
}) => {
  const original = alice.creature("1/1", "When this creature dies, you gain 1 life.", { cost: "{R}" });
  const copy = alice.creature();
  alice.effect(BECOMES, copy, original);
  alice.effect(BECOMES, original, alice.creature("5/5"));
  expect([size(copy), copy.colors]).toEqual(["1/1", ["R"]]);
  alice.effect("Destroy target creature.", copy);
  expect(alice.life).toBe(21);
});

test("707.3 example 2: a flipped permanent that copies a flip card is its flipped half", ({ alice, defineFaces }) => {
  const side = (name, power, text = "") => ({ name, typeLine: "Creature — Rat", power, toughness: power, text });
  const [first, second] = [
    ["Sage", "Oracle", "3"],
    ["Biter", "Ravager", "5"],
  ].map(([top, bottom, power]) =>
    alice.put("battlefield", defineFaces("flip", side(top, "1", "{0}: Flip this creature."), side(bottom, power))),
  );
  alice.activateAndResolve(first);
  alice.effect(BECOMES, first, second);
  expect([first.name, size(first), second.name]).toEqual(["Ravager", "5/5", "Biter"]);
});

test("707.7: a copied pair of linked abilities are linked on the copy alone", ({ alice }) => {
  const text = "{0}: Exile target creature.\n{0}: Return all cards exiled with this artifact to the battlefield.";
  const [original, copy] = [alice.permanent("Artifact", text), alice.permanent("Artifact")];
  const elves = [alice.creature(), alice.creature()];
  alice.effect(BECOMES, copy, original);
  alice.activateAndResolve(original, { ability: 0, targets: [elves[0]] });
  alice.activateAndResolve(copy, { ability: 0, targets: [elves[1]] });
  alice.activateAndResolve(copy, { ability: 1 });
  expect(elves.map(({ zone }) => zone)).toEqual(["exile", "battlefield"]);
});

test("707.9, 707.9c: a copy that doesn't copy color keeps its own", ({ alice, bob }) => {
  bob.creature("3/3", "", { cost: "{G}" });
  const copy = alice.castAndResolve(alice.mimic(", except it doesn't copy that creature's color"));
  alice.choose(true);
  expect([size(copy), copy.colors]).toEqual(["3/3", []]);
});

test("707.9e example: the counters of the first copy effect are lost to a second", ({ game, alice }) => {
  game.supplyMana();
  alice.permanent("Enchantment", "Creatures you control get +0/+1.");
  const clone = alice.castAndResolve("Clone");
  const elf = alice.creature();
  const ego = alice.castAndResolve("Altered Ego", { x: 3 });
  for (const answer of [true, clone, true, elf]) alice.choose(answer);
  expect([ego.name, ego.counters("+1/+1")]).toEqual([elf.name, 0]);
});

test("707.9f: an exception for creatures ignores what the original is only for now", ({ game, alice }) => {
  game.supplyMana();
  const walker = alice.permanent("Planeswalker — Jace", "", { loyalty: 3 });
  alice.effect("Until end of turn, target planeswalker becomes a 4/4 creature that's still a planeswalker.", walker);
  const double = alice.castAndResolve("Spark Double");
  alice.choose(true);
  expect([double.counters("loyalty"), double.counters("+1/+1")]).toEqual([4, 0]);
});

test("707.10b: a copy of an ability has the same source, and counts as the same ability", ({ game, alice }) => {
  const text =
    "{0}: Put a +1/+1 counter on this creature. If this is the second time this ability has resolved this turn, you gain 5 life.";
  const elf = alice.creature("1/1", text);
  alice.activate(elf);
  alice.effect("Copy target activated ability.", game.stack[0]);
  expect([size(elf), alice.life]).toEqual(["3/3", 25]);
});

test("707.10c: a copy's new target must be legal, but an illegal one may stay", ({ game, alice, bob }) => {
  const [first, second, shrouded] = [bob.creature(), bob.creature(), bob.creature("2/2", "Shroud")];
  const spell = alice.spell("Destroy target creature.");
  alice.cast(spell, { targets: [first] });
  first.moveTo("hand");
  alice.effect("Copy target spell. You may choose new targets for the copy.", spell);
  expect(game.isLegal(() => alice.choose(shrouded))).toBe(false);
  alice.choose(false);
  expect(second.zone).toBe("battlefield");
});

test("707.10d: one copy is made for each other creature that could be targeted, in its controller's order", ({
  game,
  alice,
}) => {
  const zada = alice.put("battlefield", "Zada, Hedron Grinder");
  const [first, second] = [alice.creature(), alice.creature(), alice.creature("2/2", "Shroud")];
  alice.cast(alice.spell("Target creature gets +1/+1 until end of turn."), { targets: [zada] });
  game.resolve();
  alice.choose([second, first]);
  expect(game.stack.map(({ targets }) => targets)).toEqual([[second], [first], [zada]]);
});

test("707.10e example: with two tokens made, the copy targets one of them", ({ game, alice }) => {
  game.supplyMana();
  const elf = alice.creature();
  for (const name of ["Frontline Heroism", "Anointed Procession"]) alice.put("battlefield", name);
  alice.castAndResolve("Moment of Triumph", { targets: [elf] });
  alice.choose(tokens(alice)[1]);
  expect([elf, ...tokens(alice)].map(size)).toEqual(["4/4", "1/1", "3/3"]);
});

test("707.10e: no copy is made if its given target is illegal", ({ alice }) => {
  alice.put("battlefield", "Ivy, Gleeful Spellthief");
  alice.effect("Tap target Elf creature. You gain 1 life.", alice.creature());
  alice.choose(true);
  expect(alice.life).toBe(21);
});

test("707.10f, 707.10g: a copy of a double-faced permanent spell becomes a token with both faces", ({
  alice,
  defineFaces,
}) => {
  const side = (name, power) => ({ name, manaCost: "{0}", typeLine: "Creature — Wolf", power, toughness: power });
  const spell = alice.put("hand", defineFaces("modal_dfc", side("Pup", "1"), side("Howler", "6")));
  alice.cast(spell, { face: "Howler" });
  alice.effect("Copy target spell.", spell);
  const [copy] = tokens(alice);
  expect(size(copy)).toBe("6/6");
  alice.effect("Transform target creature.", copy);
  expect(size(copy)).toBe("1/1");
});

test("707.12, 707.12a: each copy of a card is cast or not, as its player likes", ({ alice }) => {
  const card = alice.spell("You gain 1 life.", { zone: "graveyard" });
  alice.permanent("Artifact", "Whenever you cast a spell from your graveyard, you gain 10 life.");
  alice.effect(
    "Copy target instant card in your graveyard twice. You may cast the copies without paying their mana costs.",
    card,
  );
  for (const answer of [true, false]) alice.choose(answer);
  expect([alice.life, card.zone]).toEqual([31, "graveyard"]);
});
