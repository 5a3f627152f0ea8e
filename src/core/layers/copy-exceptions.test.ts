import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const BECOME = "Target creature you control becomes a copy of target creature an opponent controls.";

test("Altered Ego gets its spell's X counters only if it copies something", ({ game, alice }) => {
  game.supplyMana();
  const [lone, second] = [0, 1].map(() => alice.put("hand", "Altered Ego"));
  alice.cast(lone, { x: 2 });
  game.resolve();
  alice.put("battlefield", "Grizzly Bears");
  alice.cast(second, { x: 2 });
  game.resolve();
  alice.choose(true);
  expect([lone.zone, second.power]).toEqual(["graveyard", 4]);
});

test("707.9a example: an ability gained as part of a copy effect is copied in turn", ({ game, alice, bob }) => {
  const elf = bob.creature("1/1");
  const first = alice.castAndResolve(alice.mimic(', except it has "{0}: You gain 1 life."'));
  alice.choose(true);
  const second = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(first);
  alice.activate(second);
  game.resolve();
  expect([second.name, alice.life]).toEqual([elf.name, 21]);
});

test("707.9b example: a type added as part of a copy effect is a copiable value", ({ alice, bob }) => {
  bob.creature("5/3", "", { type: "Artifact Creature — Golem" });
  const first = alice.castAndResolve(alice.mimic(", except it's an enchantment in addition to its other types"));
  alice.choose(true);
  const second = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(first);
  expect(["artifact", "creature", "enchantment"].filter((type) => !first.is(type) || !second.is(type))).toEqual([]);
});

test("707.9d example 1: a copy with a set size leaves behind the ability that defines size", ({ alice, bob }) => {
  bob.creature(
    "*/*",
    "This creature's power and toughness are each equal to the number of creatures on the battlefield.",
  );
  const copy = alice.castAndResolve(alice.mimic(", except it's 7/7"));
  alice.choose(true);
  expect(size(copy)).toBe("7/7");
});

test("707.9d example 2: a copy that only adds types keeps changeling", ({ alice, bob }) => {
  bob.creature("1/1", "Changeling");
  const copy = alice.castAndResolve(alice.mimic(", except it's a Rogue in addition to its other types"));
  alice.choose(true);
  expect([copy.has("changeling"), copy.is("Goat")]).toEqual([true, true]);
});

test("707.11 example: a copied ability's own name means the copy, whatever it is called by then", ({
  game,
  alice,
  bob,
}) => {
  const model = bob.creature("3/3", "{0}: Put a +1/+1 counter on Countess.", { name: "Countess" });
  const shifter = alice.creature("1/1");
  alice.effect(BECOME, shifter, model);
  alice.activate(shifter);
  alice.cast(alice.spell(BECOME), { targets: [shifter, bob.creature("2/2")] });
  game.resolve();
  game.resolve();
  expect([shifter.counters("+1/+1"), model.counters("+1/+1")]).toEqual([1, 0]);
});

test("Spark Double copies a planeswalker with one more loyalty, and isn't legendary", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Jace Beleren");
  const double = alice.castFromHand("Spark Double");
  game.resolve();
  alice.choose(true);
  expect([double.counters("loyalty"), double.counters("+1/+1"), double.is("legendary")]).toEqual([4, 0, false]);
});

test("Thespian's Stage copies Dark Depths without counters", ({ game, alice }) => {
  game.supplyMana();
  const [stage, depths] = [alice.put("battlefield", "Thespian's Stage"), alice.put("battlefield", "Dark Depths")];
  alice.activate(stage, { ability: 1, targets: [depths] });
  game.resolveAll();
  alice.choose(stage);
  expect(alice.cards("battlefield")).toEqual(["Marit Lage"]);
});

test("Cursed Mirror is a copy only for the turn, with the choice that the copy makes", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const automaton = alice.put("battlefield", "Adaptive Automaton");
  alice.choose("Elf");
  const mirror = alice.castFromHand("Cursed Mirror");
  game.resolve();
  alice.choose(true);
  alice.choose(automaton);
  alice.choose("Bear");
  expect(bears.power).toBe(3);
  game.advanceTo("upkeep");
  expect([mirror.name, bears.power]).toEqual(["Cursed Mirror", 2]);
});

test("A copy of Gigantoplasm gets its ability but not the size that it set", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const gigantoplasm = alice.castAndResolve("Gigantoplasm");
  alice.choose(true);
  alice.activateAndResolve(gigantoplasm, { x: 5 });
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  alice.choose(gigantoplasm);
  expect([size(gigantoplasm), size(clone)]).toEqual(["5/5", "2/2"]);
  alice.activateAndResolve(clone, { x: 4 });
  expect(size(clone)).toBe("4/4");
});

test("Machine God's Effigy is no creature but has the lord's ability", ({ game, alice, bob }) => {
  game.supplyMana();
  const archdruid = bob.put("battlefield", "Elvish Archdruid");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const effigy = alice.castAndResolve("Machine God's Effigy");
  alice.choose(true);
  alice.choose(archdruid);
  expect([effigy.is("creature"), effigy.is("Elf"), effigy.is("artifact"), size(elves)]).toEqual([
    false,
    false,
    true,
    "2/2",
  ]);
});

test("Quicksilver Gargantuan doesn't copy Tarmogoyf's size ability", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Tarmogoyf");
  const gargantuan = alice.castAndResolve("Quicksilver Gargantuan");
  alice.choose(true);
  expect([gargantuan.name, size(gargantuan)]).toEqual(["Tarmogoyf", "7/7"]);
});

test("Evil Twin can aim only at its namesake", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const twin = alice.castAndResolve("Evil Twin");
  alice.choose(true);
  alice.choose(bears);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expectIllegal(() => alice.activate(twin, { targets: [giant] }));
  alice.activateAndResolve(twin, { targets: [bears] });
  expect(bears.zone).toBe("graveyard");
});

test("Phantasmal Image is sacrificed to an equip ability", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  const image = alice.castAndResolve("Phantasmal Image");
  alice.choose(true);
  alice.activateAndResolve(alice.put("battlefield", "Bonesplitter"), { targets: [image] });
  expect(image.zone).toBe("graveyard");
});

test("Spark Double adds loyalty and isn't legendary", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Jace Beleren");
  const double = alice.castAndResolve("Spark Double");
  alice.choose(true);
  expect([double.counters("loyalty"), double.is("legendary"), double.counters("+1/+1")]).toEqual([4, false, 0]);
});

test("A Clone of Spark Double gets no counter", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Isamaru, Hound of Konda");
  const double = alice.castAndResolve("Spark Double");
  alice.choose(true);
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  alice.choose(double);
  expect([size(double), size(clone), clone.is("legendary")]).toEqual(["3/3", "2/2", false]);
});
