import { expect, size, test, tokens } from "../testing/kit.ts";

test("Court of Locthwain lets the monarch cast one card free", ({ game, alice, bob }) => {
  alice.put("battlefield", "Court of Locthwain");
  game.monarch = alice;
  game.advanceTo("end", bob);
  const bears = bob.put("library", "Grizzly Bears");
  game.advanceTo("precombat main", alice);
  alice.castAndResolve(bears);
  expect([bears.zone, bears.controller]).toEqual(["battlefield", alice]);
});

test("Wand of Wonder casts what it finds and shuffles the rest back", ({ game, alice, bob }) => {
  game.supplyMana();
  game.fixRolls(5);
  const [forest, divination] = bob.setLibrary(["Forest", "Divination"]);
  alice.activateAndResolve(alice.put("battlefield", "Wand of Wonder"));
  alice.choose(true);
  expect([forest.zone, divination.zone, alice.cards("hand").length]).toEqual(["library", "graveyard", 2]);
});

test("Glimpse the Impossible makes a Spawn for each card left unplayed", ({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.castAndResolve("Glimpse the Impossible");
  alice.play(forest);
  game.advanceTo("end");
  game.resolveAll();
  expect([tokens(alice).length, alice.cards("graveyard").length]).toEqual([2, 3]);
});

test("Mnemonic Betrayal returns what was not cast", ({ game, alice, bob }) => {
  const [bears, giant] = [bob.put("graveyard", "Grizzly Bears"), bob.put("graveyard", "Hill Giant")];
  alice.castAndResolve("Mnemonic Betrayal", { mana: "{U}{U}{B}" });
  alice.castAndResolve(bears, { mana: "{U}{U}" });
  game.advanceTo("end");
  game.resolveAll();
  expect([bears.controller, giant.zone]).toEqual([alice, "graveyard"]);
});

test("Dragonhawk deals damage for the cards still in exile", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.creature("4/4");
  const [forest] = alice.setLibrary(["Forest", "Island"]);
  alice.castAndResolve("Dragonhawk, Fate's Tempest");
  alice.play(forest);
  game.advanceTo("end");
  game.resolveAll();
  expect(bob.life).toEqual(18);
});

test("Valakut Exploration bins the unplayed card and deals damage", ({ game, alice, bob }) => {
  alice.put("battlefield", "Valakut Exploration");
  const bears = alice.put("library", "Grizzly Bears");
  alice.play(alice.put("hand", "Forest"));
  game.advanceTo("end");
  game.resolveAll();
  expect([bears.zone, bob.life]).toEqual(["graveyard", 19]);
});

test("Plargg and Nassari can't cast the card that the opponent chose", ({ game, alice, bob }) => {
  game.advanceTo("end", bob);
  alice.put("battlefield", "Plargg and Nassari");
  const [giant, bears] = [alice.put("library", "Hill Giant"), bob.put("library", "Grizzly Bears")];
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  bob.choose(giant);
  expect(game.isLegal(() => alice.choose(giant))).toEqual(false);
  alice.choose(bears);
  expect([giant.zone, bears.zone, bears.controller]).toEqual(["exile", "battlefield", alice]);
});

test("Nashi allows one card, paid for with life", ({ game, alice, bob }) => {
  const [forest, giant] = [alice.put("library", "Forest"), bob.put("library", "Hill Giant")];
  alice.playCombat(alice.put("battlefield", "Nashi, Moon Sage's Scion"));
  game.advanceTo("postcombat main");
  expect(alice.canPlay(forest)).toEqual(true);
  alice.castAndResolve(giant);
  expect([alice.life, alice.canPlay(forest)]).toEqual([16, false]);
});

test("Aminatou's Augury allows one spell of each type", ({ alice }) => {
  const [bears, giant, ring] = alice.setLibrary(["Grizzly Bears", "Hill Giant", "Sol Ring"]);
  alice.castAndResolve("Aminatou's Augury", { mana: "{U}{U}{U}{U}{U}{U}{U}{U}" });
  alice.castAndResolve(bears);
  expect([alice.canCast(giant), alice.canCast(ring)]).toEqual([false, true]);
});

test("Gríma puts a declined card on the bottom with the rest", ({ alice, bob }) => {
  bob.setLibrary(["Forest", "Divination", "Island"]);
  alice.playCombat(alice.put("battlefield", "Gríma, Saruman's Footman"));
  alice.choose(false);
  expect([bob.library[0], bob.library.length]).toEqual(["Island", 3]);
});

test("Solstice Revelations puts a card that is too dear into the hand", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Mountain");
  alice.castAndResolve("Solstice Revelations");
  expect(bears.zone).toEqual("hand");
});

test("Arcane Bombardment copies on the first instant or sorcery only", ({ alice }) => {
  alice.put("battlefield", "Arcane Bombardment");
  const divination = alice.put("graveyard", "Divination");
  alice.effect("You gain 1 life.");
  alice.choose(true);
  alice.effect("You gain 1 life.");
  expect([divination.zone, alice.cards("hand").length]).toEqual(["exile", 2]);
});

test("Cunning Rhetoric triggers once for an attack", ({ game, alice, bob }) => {
  bob.put("battlefield", "Cunning Rhetoric");
  alice.attack(alice.creature(), alice.creature());
  game.resolveAll();
  expect(alice.cards("exile").length).toEqual(1);
});

test("Karn, the Great Creator fetches an artifact from exile", ({ alice }) => {
  const ring = alice.put("exile", "Sol Ring");
  alice.activateAndResolve(alice.put("battlefield", "Karn, the Great Creator"), { ability: 1 });
  alice.choose(true);
  expect(ring.zone).toEqual("hand");
});

test("Phelia grows when the card comes back on her side", ({ game, alice }) => {
  const phelia = alice.put("battlefield", "Phelia, Exuberant Shepherd");
  const elf = alice.creature();
  alice.attack(phelia);
  alice.choose(elf);
  game.advanceTo("end");
  game.resolveAll();
  expect([elf.zone, size(phelia)]).toEqual(["battlefield", "3/3"]);
});

test("Teferi's Time Twist gives a counter to a creature only", ({ game, alice, bob }) => {
  game.supplyMana();
  const [elf, forest] = [alice.creature(), alice.put("battlefield", "Sol Ring")];
  alice.castAndResolve("Teferi's Time Twist", { targets: [elf] });
  game.advanceTo("end");
  game.resolveAll();
  alice.castAndResolve("Teferi's Time Twist", { targets: [forest] });
  game.advanceTo("end", bob);
  game.resolveAll();
  expect([size(elf), forest.zone, forest.counters("+1/+1")]).toEqual(["3/3", "battlefield", 0]);
});

test("Semester's End gives each its own kind of counter", ({ game, alice }) => {
  game.supplyMana();
  const [elf, jace] = [alice.creature(), alice.put("battlefield", "Jace Beleren")];
  alice.castAndResolve("Semester's End", { targets: [elf, jace] });
  game.advanceTo("end");
  game.resolveAll();
  expect([size(elf), elf.counters("loyalty"), jace.counters("loyalty"), jace.counters("+1/+1")]).toEqual([
    "3/3",
    0,
    4,
    0,
  ]);
});

test("The Eternal Wanderer returns the card in its owner's end step", ({ game, alice, bob }) => {
  const elf = bob.creature();
  alice.activateAndResolve(alice.put("battlefield", "The Eternal Wanderer"), { targets: [elf] });
  game.advanceTo("upkeep", bob);
  expect(elf.zone).toEqual("exile");
  game.advanceTo("end");
  game.resolveAll();
  expect(elf.zone).toEqual("battlefield");
});

test("Sword of Hearth and Home finds a land and returns the creature", ({ alice }) => {
  const [elf, other] = [alice.creature(), alice.creature("1/1", "", { tapped: true })];
  alice.put("battlefield", "Sword of Hearth and Home", { attachedTo: elf });
  const [forest] = alice.setLibrary(["Forest"]);
  alice.playCombat(elf);
  alice.choose(other);
  alice.choose(forest);
  expect([forest.zone, other.zone, other.tapped]).toEqual(["battlefield", "battlefield", false]);
});

test("Lae'zel's Acrobatics has creatures enter twice on a high roll", ({ game, alice }) => {
  game.supplyMana();
  game.fixRolls(15);
  alice.creature("1/1", "When ~ enters, you gain 1 life.");
  alice.castAndResolve("Lae'zel's Acrobatics");
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.life).toEqual(22);
});

test("Sinister Concierge gives suspend to itself as well as to its target", ({ game, alice, bob }) => {
  const [concierge, bears] = [alice.put("battlefield", "Sinister Concierge"), bob.put("battlefield", "Grizzly Bears")];
  concierge.destroy();
  alice.choose(bears);
  game.resolveAll();
  alice.choose(true);
  expect([concierge.has("suspend"), bears.has("suspend")]).toEqual([true, true]);
});
