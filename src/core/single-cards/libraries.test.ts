import { count, expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("Tibalt's Trickery skips cards with the countered spell's name", ({ game, alice, bob }) => {
  game.supplyMana();
  const [giant] = alice.setLibrary(["Hill Giant"]);
  for (let copies = 0; copies < 4; copies++) alice.put("library", "Grizzly Bears");
  const bears = alice.castFromHand("Grizzly Bears");
  bob.castAndResolve("Tibalt's Trickery", { targets: [bears] });
  alice.choose(true);
  expect([bears.zone, giant.zone]).toEqual(["graveyard", "battlefield"]);
});

test("Scheming Symmetry has each target put a card on top", ({ game, alice, bob }) => {
  game.supplyMana();
  const [mine, theirs] = [alice.put("library", "Grizzly Bears"), bob.put("library", "Hill Giant")];
  alice.castAndResolve("Scheming Symmetry", { targets: [alice, bob] });
  alice.choose(mine);
  bob.choose(theirs);
  expect([alice.library[0], bob.library[0]]).toEqual(["Grizzly Bears", "Hill Giant"]);
});

test("Demonic Counsel finds any card with delirium", ({ game, alice }) => {
  game.supplyMana();
  for (const name of ["Forest", "Shock", "Ornithopter"]) alice.put("graveyard", name);
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Demonic Counsel");
  alice.choose(bears);
  expect(bears.zone).toEqual("hand");
});

test("Turntimber Symbiosis adds counters to a cheap creature", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Turntimber Symbiosis");
  alice.choose(true);
  expect(size(bears)).toEqual("5/5");
});

test("Nissa's Pilgrimage finds three with spell mastery", ({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Shock");
  const forests = alice.setLibrary(["Forest", "Forest", "Forest"]);
  alice.castAndResolve("Nissa's Pilgrimage");
  alice.choose(forests);
  expect(forests.map(({ zone }) => zone)).toEqual(["battlefield", "hand", "hand"]);
});

test("Harvest Season counts tapped creatures", ({ game, alice }) => {
  game.supplyMana();
  alice.creature("1/1", "", { tapped: true });
  alice.creature();
  const lands = alice.setLibrary(["Forest", "Island"]);
  alice.castAndResolve("Harvest Season");
  expectIllegal(() => alice.choose(lands));
  alice.choose(lands[0]);
  expect(lands[0].tapped).toEqual(true);
});

test("Claim Jumper stops once the lands are level", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Forest");
  const [plains] = alice.setLibrary(["Plains", "Plains"]);
  alice.castAndResolve("Claim Jumper");
  alice.choose(true);
  alice.choose(plains);
  expect(count(alice, "Plains")).toEqual(1);
});

test("Tempt with Discovery searches again for an opponent who accepts", ({ game, alice, bob }) => {
  game.supplyMana();
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);
  const [swamp] = bob.setLibrary(["Swamp"]);
  alice.castAndResolve("Tempt with Discovery");
  alice.choose(forest);
  bob.choose(true);
  bob.choose(swamp);
  alice.choose(island);
  expect([forest.zone, island.zone, swamp.controller]).toEqual(["battlefield", "battlefield", bob]);
});

test("Light-Paws attaches the Aura it finds to itself, and doesn't trigger for that one", ({ game, alice }) => {
  game.supplyMana();
  const fox = alice.put("battlefield", "Light-Paws, Emperor's Voice");
  const [rancor] = alice.setLibrary(["Rancor"]);
  alice.castAndResolve("Holy Strength", { targets: [alice.creature()] });
  alice.choose(true);
  alice.choose(rancor);
  expect(rancor.attachedTo).toEqual(fox);
});

test("Sunforger comes off and casts the instant", ({ game, alice, bob }) => {
  game.supplyMana();
  const hammer = alice.put("battlefield", "Sunforger", { attachedTo: alice.creature() });
  const [shock] = alice.setLibrary(["Shock"]);
  alice.activateAndResolve(hammer, { ability: 0 });
  alice.choose(shock);
  alice.choose(bob);
  expect([hammer.attachedTo, bob.life]).toEqual([undefined, 18]);
});

test("Beseech the Mirror puts the card into the hand without a bargain", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Beseech the Mirror");
  alice.choose(bears);
  expect(bears.zone).toEqual("hand");
});

test("Unlucky Cabbage Merchant leaves after the search", ({ game, alice }) => {
  game.supplyMana();
  const [forest] = alice.setLibrary(["Forest"]);
  const merchant = alice.castAndResolve("Unlucky Cabbage Merchant");
  tokens(alice)[0].sacrifice();
  game.resolveAll();
  alice.choose(true);
  alice.choose(forest);
  expect([forest.zone, merchant.zone]).toEqual(["battlefield", "library"]);
});

test("Abundance replaces a draw with the first card of the chosen kind", ({ game, alice }) => {
  alice.put("battlefield", "Abundance");
  alice.setLibrary(["Shock", "Forest", "Island"]);
  alice.draw();
  alice.choose(true);
  alice.choose(game.question.options[0]);
  expect([alice.cards("hand"), alice.library]).toEqual([["Forest"], ["Island", "Shock"]]);
});

test("Descendants' Path casts a creature that shares a type", ({ game, alice, bob }) => {
  game.advanceTo("end", bob);
  alice.put("battlefield", "Descendants' Path");
  alice.creature("1/1 Bear");
  const bears = alice.put("library", "Grizzly Bears");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  alice.choose(true);
  expect(bears.zone).toEqual("battlefield");
});

test("Powerbalance casts a card of the same mana value", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Powerbalance");
  const bears = bob.put("library", "Grizzly Bears");
  alice.castAndResolve("Grizzly Bears");
  bob.choose(true);
  bob.choose(true);
  expect(bears.zone).toEqual("battlefield");
});

test("Tainted Pact stops at the second card of a name", ({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary(["Forest", "Island", "Forest", "Swamp"]);
  alice.castAndResolve("Tainted Pact");
  alice.choose(false);
  alice.choose(false);
  expect([alice.library, alice.cards("hand")]).toEqual([["Swamp"], []]);
});

test("Helm of Obedience stops at a creature and takes it", ({ game, alice, bob }) => {
  game.supplyMana();
  const [, bears] = bob.setLibrary(["Forest", "Grizzly Bears", "Island"]);
  const helm = alice.put("battlefield", "Helm of Obedience");
  alice.activateAndResolve(helm, { x: 3, targets: [bob] });
  expect([bears.controller, helm.zone, bob.library]).toEqual([alice, "graveyard", ["Island"]]);
});

test("701.9c: a card that Library of Leng hides has no characteristics for the effect that discarded it", ({
  alice,
}) => {
  alice.put("battlefield", "Library of Leng");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.effect("Discard a card. If you discarded a creature card this way, you gain 3 life.");
  alice.choose(true);
  expect([bears.zone, alice.life]).toEqual(["library", 20]);
});

test("Library of Leng does nothing for a cost", ({ alice }) => {
  alice.put("battlefield", "Library of Leng");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.activateAndResolve(alice.permanent("Artifact", "Discard a card: You gain 1 life."));
  expect(bears.zone).toEqual("graveyard");
});

test("724.2: Opposition Agent chooses what the opponent finds, and may play it", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Opposition Agent");
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Demonic Tutor");
  bob.choose(bears);
  game.advanceTo("precombat main", bob);
  expect([bears.zone, bob.canCast(bears)]).toEqual(["exile", true]);
});

test("Grindstone repeats while the two cards share a color", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.setLibrary(["Grizzly Bears", "Grizzly Bears", "Grizzly Bears", "Hill Giant", "Forest"]);
  alice.activateAndResolve(alice.put("battlefield", "Grindstone"), { targets: [bob] });
  expect(bob.library).toEqual(["Forest"]);
});

test("Windfall draws as many as the largest discard", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("hand", "Grizzly Bears");
  for (const name of ["Forest", "Forest", "Forest"]) bob.put("hand", name);
  alice.castAndResolve("Windfall");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([3, 3]);
});

test("Lim-Dûl's Vault leaves the last five on top", ({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary([
    "Forest",
    "Forest",
    "Forest",
    "Forest",
    "Forest",
    "Island",
    "Island",
    "Island",
    "Island",
    "Island",
  ]);
  alice.castAndResolve("Lim-Dûl's Vault");
  alice.choose(true);
  alice.choose(false);
  expect([alice.life, alice.library.lastIndexOf("Island")]).toEqual([19, 4]);
});

test("Eladamri puts a creature from the top of the library onto the battlefield", ({ game, alice }) => {
  game.supplyMana();
  alice.put("hand", "Forest");
  const giant = alice.put("library", "Hill Giant");
  const elves = [alice.creature(), alice.creature()];
  alice.activateAndResolve(alice.put("battlefield", "Eladamri, Korvecdal"));
  alice.choose(giant);
  expect([giant.zone, elves[0].tapped]).toEqual(["battlefield", true]);
});

test("Moonsilver Key finds an artifact whose mana ability is a triggered one", ({ game, alice }) => {
  game.supplyMana();
  const gauntlet = alice.put("library", "Gauntlet of Power");
  alice.activateAndResolve(alice.put("battlefield", "Moonsilver Key"));
  alice.choose(gauntlet);
  expect(gauntlet.zone).toEqual("hand");
});
