import { count, expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("Temple of the Dragon Queen enters untapped for a revealed Dragon", ({ alice }) => {
  alice.put("hand", "Shivan Dragon");
  const temple = alice.put("hand", "Temple of the Dragon Queen");
  alice.play(temple);
  alice.choose(true);
  alice.choose("red");
  expect(temple.tapped).toEqual(false);
});

test("Rain of Riches gives cascade to the first spell paid for with a Treasure", ({ alice }) => {
  alice.castAndResolve("Rain of Riches", { mana: "{R}{R}{R}{R}{R}" });
  const [thopter] = alice.setLibrary(["Ornithopter"]);
  alice.castAndResolve("Grizzly Bears");
  alice.choose(true);
  expect(thopter.zone).toEqual("battlefield");
});

test("Morophon takes only colored mana off the cost", ({ alice }) => {
  alice.castAndResolve("Morophon, the Boundless", { mana: "{C}{C}{C}{C}{C}{C}{C}" });
  alice.choose("Bear");
  const bears = alice.put("hand", "Grizzly Bears");
  expect(alice.canCast(bears)).toEqual(false);
  alice.castAndResolve(bears, { mana: "{C}" });
  expect(size(bears)).toEqual("3/3");
});

test("Chainer allows one creature from the graveyard", ({ game, alice }) => {
  game.supplyMana();
  alice.put("hand", "Forest");
  const [bears, giant] = [alice.put("graveyard", "Grizzly Bears"), alice.put("graveyard", "Hill Giant")];
  alice.activateAndResolve(alice.put("battlefield", "Chainer, Nightmare Adept"));
  alice.castAndResolve(bears);
  expect([bears.has("haste"), alice.canCast(giant)]).toEqual([true, false]);
});

test("Timely Ward has flash only for a commander", ({ game, bob }) => {
  game.supplyMana();
  const [dog, elf] = [bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true }), bob.creature()];
  const ward = bob.put("hand", "Timely Ward");
  expect([dog, elf].map((target) => bob.canCast(ward, { targets: [target] }))).toEqual([true, false]);
});

test("Etali, Primal Conqueror casts from each library", ({ game, alice, bob }) => {
  game.supplyMana();
  const [giant, bears] = [alice.put("library", "Hill Giant"), bob.put("library", "Grizzly Bears")];
  alice.castAndResolve("Etali, Primal Conqueror");
  alice.choose(giant);
  alice.choose(true);
  expect([giant.zone, bears.zone, bears.controller]).toEqual(["battlefield", "battlefield", alice]);
});

test("Opal Palace counts the cast that it pays for", ({ alice }) => {
  const dog = alice.put("command", "Isamaru, Hound of Konda", { commander: true });
  alice.addMana("{C}");
  alice.activate(alice.put("battlefield", "Opal Palace"), { ability: 1 });
  alice.castAndResolve(dog);
  expect(size(dog)).toEqual("3/3");
});

test("Fathom Mage triggers for each counter", ({ alice }) => {
  const mage = alice.put("battlefield", "Fathom Mage");
  alice.effect("Put two +1/+1 counters on target creature.", mage);
  alice.choose(true);
  alice.choose(true);
  expect(alice.cards("hand").length).toEqual(2);
});

test("Sakashima of a Thousand Faces keeps the legend rule away as a copy", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Isamaru, Hound of Konda");
  alice.castAndResolve("Sakashima of a Thousand Faces");
  alice.choose(true);
  expect(count(alice, "Isamaru")).toEqual(2);
});

test("Yedora's Forest is a land and nothing else", ({ game, alice }) => {
  alice.put("battlefield", "Yedora, Grave Gardener");
  const elf = alice.creature();
  elf.destroy();
  game.resolveAll();
  alice.choose(true);
  expect([elf.is("Land"), elf.is("Creature"), elf.power]).toEqual([true, false, undefined]);
});

test("Beseech the Mirror casts the card when bargained", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ornithopter");
  const giant = alice.put("library", "Hill Giant");
  alice.castAndResolve("Beseech the Mirror", { paying: { bargain: 1 } });
  alice.choose(giant);
  alice.choose(true);
  expect(giant.zone).toEqual("battlefield");
});

test("Explore the Vastlands lets each player keep a land and a spell", ({ game, alice, bob }) => {
  game.supplyMana();
  const [forest, shock] = alice.setLibrary(["Forest", "Shock", "Grizzly Bears"]);
  bob.setLibrary([]);
  alice.castAndResolve("Wandering Archaic", { face: "Explore the Vastlands" });
  alice.choose(forest);
  alice.choose(shock);
  expect([alice.cards("hand").length, alice.library, bob.life]).toEqual([2, ["Grizzly Bears"], 23]);
});

test("The Legend of Yangchen exiles what each player chose", ({ game, alice, bob }) => {
  game.supplyMana();
  const [giant, wurm] = [bob.put("battlefield", "Hill Giant"), bob.put("battlefield", "Craw Wurm")];
  alice.castAndResolve("The Legend of Yangchen");
  alice.choose(giant);
  bob.choose(wurm);
  expect([giant.zone, wurm.zone]).toEqual(["exile", "exile"]);
});

test("There and Back Again's Smaug leaves fourteen Treasures", ({ game, alice, bob }) => {
  game.advanceTo("end", bob);
  alice.put("battlefield", "There and Back Again", { counters: { lore: 2 } });
  game.advanceTo("precombat main", alice);
  game.resolveAll();
  tokens(alice)[0].destroy();
  game.resolveAll();
  expect(count(alice, "Treasure")).toEqual(14);
});

test("Slaughter the Strong spares creatures of total power four or less", ({ game, alice, bob }) => {
  game.supplyMana();
  const elves = [bob.creature("1/1"), bob.creature("3/3"), bob.creature("2/2")];
  alice.castAndResolve("Slaughter the Strong");
  expectIllegal(() => bob.choose(elves));
  bob.choose(elves.slice(0, 2));
  expect(elves.map(({ zone }) => zone)).toEqual(["battlefield", "battlefield", "graveyard"]);
});

test("Double Major copies a spell that isn't legendary too", ({ game, alice }) => {
  game.supplyMana();
  alice.castAndResolve("Double Major", { targets: [alice.castFromHand("Grizzly Bears")] });
  expect(count(alice, "Grizzly Bears")).toEqual(2);
});
