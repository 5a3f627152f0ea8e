import { count, expect, size, test, tokens } from "../testing/kit.ts";

test("Saw in Half halves the size that the creature last had", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.castAndResolve("Saw in Half", { targets: [bob.creature("2/4", "", { counters: { "+1/+1": 1 } })] });
  expect(tokens(bob).map(size)).toEqual(["2/3", "2/3"]);
});

test("Springheart Nantuko makes an Insect when it isn't attached", ({ game, alice }) => {
  alice.put("battlefield", "Springheart Nantuko");
  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  expect(count(alice, "Insect")).toEqual(1);
});

test("Andúril's Spirits attack beside a legend", ({ alice, bob }) => {
  const dog = alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.put("battlefield", "Andúril, Flame of the West", { attachedTo: dog });
  alice.playCombat(dog);
  expect(bob.life).toEqual(13);
});

test("The Skullspore Nexus totals the power of those that died together", ({ alice }) => {
  alice.put("battlefield", "The Skullspore Nexus");
  alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  alice.creature("4/1");
  alice.effect("Destroy all creatures.");
  expect(tokens(alice).map(size)).toEqual(["7/7"]);
});

test("Overlord of the Hauntwoods makes a land of every basic type", ({ game, alice }) => {
  alice.attack(alice.put("battlefield", "Overlord of the Hauntwoods"));
  game.resolveAll();
  const [land] = tokens(alice);
  expect([land.name, land.tapped, land.is("Swamp"), land.is("Basic")]).toEqual(["Everywhere", true, true, false]);
});

test("Brudiclad turns the other tokens into the chosen one", ({ game, alice }) => {
  alice.put("battlefield", "Brudiclad, Telchor Engineer");
  const big = alice.creature("5/5", "", { token: true });
  game.advanceTo("beginning of combat");
  game.resolveAll();
  alice.choose(big);
  expect(tokens(alice).map(size)).toEqual(["5/5", "5/5"]);
});

test("Court of Vantress makes a copy for the monarch", ({ game, alice, bob }) => {
  game.advanceTo("end", bob);
  alice.put("battlefield", "Court of Vantress");
  game.monarch = alice;
  const ring = bob.put("battlefield", "Sol Ring");
  game.advanceTo("upkeep", alice);
  alice.choose(ring);
  game.resolveAll();
  alice.choose(true);
  expect(count(alice, "Sol Ring")).toEqual(1);
});

test("706.3c: Delina rolls again with the same table", ({ game, alice, bob }) => {
  game.fixRolls(18, 3);
  alice.attack(alice.put("battlefield", "Delina, Wild Mage"));
  game.resolveAll();
  alice.choose(true);
  expect(tokens(alice).length).toEqual(2);
  game.advanceTo("postcombat main");
  expect([tokens(alice).length, bob.life]).toEqual([0, 11]);
});

test("Twinning Staff adds one copy", ({ game, alice }) => {
  game.supplyMana();
  const staff = alice.put("battlefield", "Twinning Staff");
  const spell = alice.spell("You gain 1 life.");
  alice.cast(spell);
  alice.activateAndResolve(staff, { targets: [spell] });
  expect(alice.life).toEqual(23);
});

test("Plumb the Forbidden is copied for each creature sacrificed", ({ game, alice }) => {
  game.supplyMana();
  alice.creature();
  alice.creature();
  alice.castAndResolve("Plumb the Forbidden", { x: 2 });
  expect([alice.life, alice.cards("hand").length, alice.cards("battlefield")]).toEqual([17, 3, []]);
});

test("Double Major's copy is not legendary", ({ game, alice }) => {
  game.supplyMana();
  const dog = alice.castFromHand("Isamaru, Hound of Konda");
  alice.castAndResolve("Double Major", { targets: [dog] });
  expect([count(alice, "Isamaru"), tokens(alice)[0].is("Legendary")]).toEqual([2, false]);
});

test("Rings of Brighthearth copies an ability for two mana", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rings of Brighthearth");
  alice.activateAndResolve(alice.permanent("Artifact", "{T}: You gain 1 life."));
  alice.choose(true);
  expect(alice.life).toEqual(22);
});

test("Hydroid Krasis rounds both halves down", ({ game, alice }) => {
  game.supplyMana();
  alice.castAndResolve("Hydroid Krasis", { x: 5 });
  expect([alice.life, alice.cards("hand").length]).toEqual([22, 2]);
});

test("Maelstrom Nexus gives cascade to the first spell only", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Maelstrom Nexus");
  const [first, second] = alice.setLibrary(["Grizzly Bears", "Grizzly Bears"]);
  alice.castAndResolve("Hill Giant");
  alice.choose(true);
  alice.castAndResolve("Hill Giant");
  expect([first.zone, second.zone]).toEqual(["battlefield", "library"]);
});

test("As Foretold pays for one spell each turn", ({ alice }) => {
  alice.put("battlefield", "As Foretold", { counters: { time: 2 } });
  const bears = alice.castAndResolve("Grizzly Bears");
  expect([bears.zone, alice.canCast(alice.put("hand", "Grizzly Bears"))]).toEqual(["battlefield", false]);
});

test("Magus Lucea Kane copies an ability with X in its cost, and no other", ({ game, alice }) => {
  game.supplyMana();
  alice.activate(alice.put("battlefield", "Magus Lucea Kane"));
  alice.activateAndResolve(alice.permanent("Artifact", "{1}: You gain 1 life.", { cost: "{X}" }));
  alice.activateAndResolve(alice.permanent("Artifact", "{X}: You gain X life."), { x: 3 });
  expect(alice.life).toEqual(27);
});

test("Saw in Half works on a token", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.castAndResolve("Saw in Half", { targets: [bob.creature("4/4", "", { token: true })] });
  expect(tokens(bob).map(size)).toEqual(["2/2", "2/2"]);
});

test("Springheart Nantuko copies its host when paid for", ({ game, alice }) => {
  game.supplyMana();
  alice.castAndResolve("Springheart Nantuko", {
    using: "bestow",
    targets: [alice.put("battlefield", "Grizzly Bears")],
  });
  alice.play(alice.put("hand", "Forest"));
  game.resolveAll();
  alice.choose(true);
  expect([count(alice, "Grizzly Bears"), count(alice, "Insect")]).toEqual([2, 0]);
});
