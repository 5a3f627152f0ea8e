import { expect, size, test } from "../testing/kit.ts";

test("Mycosynth Lattice, March of the Machines, then Humility make every permanent 1/1", ({ game, alice }) => {
  const all = ["Mycosynth Lattice", "March of the Machines", "Humility", "Forest"].map((name) =>
    alice.put("battlefield", name),
  );
  game.resolveAll();
  for (const card of all) expect([card.zone, card.power, card.toughness]).toEqual(["battlefield", 1, 1]);
});

test("Dark Depths played under Magus of the Moon is a Mountain with no counters", ({ game, alice, bob }) => {
  bob.put("battlefield", "Magus of the Moon");
  const depths = alice.put("hand", "Dark Depths");
  alice.play(depths);
  game.resolveAll();
  expect([depths.is("Mountain"), depths.counters("ice")]).toEqual([true, 0]);
  expect(alice.cards("battlefield")).toEqual(["Dark Depths"]);
});

for (const [first, second] of [
  ["Urborg, Tomb of Yawgmoth", "Blood Moon"],
  ["Blood Moon", "Urborg, Tomb of Yawgmoth"],
]) {
  test(`${first}, then ${second}, makes no land a Swamp`, ({ alice }) => {
    for (const name of ["Forest", first, second]) alice.put("battlefield", name);
    expect(["Forest", "Urborg, Tomb of Yawgmoth"].map((name) => alice.card(name).is("Swamp"))).toEqual([false, false]);
  });
}

test("An Elk Magus of the Moon still makes Mountains", ({ game, alice, bob }) => {
  game.supplyMana();
  const magus = bob.put("battlefield", "Magus of the Moon");
  const tomb = alice.put("battlefield", "Ancient Tomb");
  alice.activateAndResolve(alice.put("battlefield", "Oko, Thief of Crowns"), { ability: 1, targets: [magus] });
  expect(tomb.is("Mountain")).toBe(true);
});

test("Ashaya under Blood Moon is a 0/0 Mountain", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ashaya = alice.put("battlefield", "Ashaya, Soul of the Wild");
  expect(size(ashaya)).toBe("2/2");
  alice.castAndResolve("Blood Moon");
  expect([ashaya.zone, bears.is("land")]).toEqual(["graveyard", false]);
});

test("A Plains under Imprisoned in the Moon keeps its type but not its mana", ({ game, alice, bob }) => {
  game.supplyMana();
  const plains = bob.put("battlefield", "Plains");
  alice.castAndResolve("Imprisoned in the Moon", { targets: [plains] });
  expect([plains.is("Plains"), plains.is("basic"), plains.couldProduce()]).toEqual([true, true, ["C"]]);
});

test("Anger in the graveyard gives haste after an earlier Humility", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Humility");
  alice.put("graveyard", "Anger");
  alice.put("battlefield", "Mountain");
  expect(alice.castAndResolve("Grizzly Bears").has("haste")).toBe(true);
});

test("Chromatic Lantern's ability survives Blood Moon", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Chromatic Lantern");
  bob.put("battlefield", "Blood Moon");
  expect(alice.put("battlefield", "Ancient Tomb").couldProduce()).toEqual(["W", "U", "B", "R", "G"]);
});

test("Mirror Entity keeps counters on top", ({ game, alice }) => {
  game.supplyMana();
  const entity = alice.put("battlefield", "Mirror Entity");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  alice.activateAndResolve(entity, { x: 0 });
  expect([entity.zone, size(bears), bears.is("Elf")]).toEqual(["graveyard", "1/1", true]);
});
