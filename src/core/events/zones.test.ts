import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("Yixlid Jailer stops flashback but not persist", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Yixlid Jailer");
  expectIllegal(() => alice.cast(alice.put("graveyard", "Think Twice")));
  const finks = alice.put("battlefield", "Kitchen Finks");
  alice.castAndResolve("Murder", { targets: [finks] });
  expect([size(finks), size(alice.put("graveyard", "Tarmogoyf"))]).toEqual(["2/1", "0/1"]);
});

test("Scrap Trawler can return the Sculpting Steel that died", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Scrap Trawler");
  bob.put("battlefield", "Gilded Lotus");
  const steel = alice.castAndResolve("Sculpting Steel");
  alice.choose(true);
  alice.choose("Gilded Lotus");
  alice.castAndResolve("Shatter", { targets: [steel] });
  expect(steel.zone).toBe("hand");
});

test("Athreos takes an exiled creature with a coin counter", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Athreos, Shroud-Veiled");
  const bears = bob.put("battlefield", "Grizzly Bears", { counters: { coin: 1 } });
  alice.castAndResolve("Swords to Plowshares", { targets: [bears] });
  expect([bears.zone, bears.controller]).toEqual(["battlefield", alice]);
});

test("The One Ring destroyed in response draws for its last counters", ({ game, alice }) => {
  game.supplyMana();
  const ring = alice.put("battlefield", "The One Ring", { counters: { burden: 2 } });
  alice.activate(ring);
  alice.castAndResolve("Boomerang", { targets: [ring] });
  expect(alice.cards("hand").length).toBe(3);
});

test("Victimize returns the target that is left", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  const giant = alice.put("graveyard", "Hill Giant");
  const elves = alice.put("battlefield", "Llanowar Elves");
  alice.castFromHand("Victimize", { targets: [bears, giant] });
  bob.castAndResolve("Cremate", { targets: [bears] });
  expect([bears.zone, giant.zone, giant.tapped, elves.zone]).toEqual(["exile", "battlefield", true, "graveyard"]);
});

test("Thassa's Oracle wins with no devotion and no library", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.castAndResolve("Demonic Consultation");
  alice.choose("Sol Ring");
  const oracle = alice.castFromHand("Thassa's Oracle");
  game.resolve();
  bob.castAndResolve("Lightning Bolt", { targets: [oracle] });
  expect(game.winner).toBe(alice);
});

test("Living Death doesn't return what Leyline exiles", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Leyline of the Void");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("graveyard", "Hill Giant");
  alice.castAndResolve("Living Death");
  expect([bears.zone, giant.zone, giant.controller]).toEqual(["exile", "battlefield", bob]);
});

test("Fabled Passage counts the land that it finds", ({ game, alice }) => {
  game.supplyMana();
  const forest = alice.put("library", "Forest");
  for (let i = 0; i < 3; i++) alice.put("battlefield", "Island");
  alice.activateAndResolve(alice.put("battlefield", "Fabled Passage"));
  alice.choose(forest);
  expect(forest.tapped).toBe(false);
});

test("Eldritch Evolution reads a Clone's copied mana value", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Llanowar Elves");
  alice.castAndResolve("Clone");
  alice.choose(true);
  const giant = alice.put("library", "Hill Giant");
  const bears = alice.put("library", "Grizzly Bears");
  alice.castAndResolve("Eldritch Evolution");
  expectIllegal(() => alice.choose(giant));
  alice.choose(bears);
  expect([giant.zone, bears.zone]).toEqual(["library", "battlefield"]);
});

test("Ghostly Flicker steals for good", ({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const forest = alice.put("battlefield", "Forest");
  alice.castAndResolve("Act of Treason", { targets: [bears] });
  alice.castAndResolve("Ghostly Flicker", { targets: [bears, forest] });
  game.advanceTo("upkeep");
  game.resolveAll();
  expect(bears.controller).toBe(alice);
});

test("Oskar can't cast a discarded card that was exiled instead", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Oskar, Rubbish Reclaimer");
  bob.put("battlefield", "Rest in Peace");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.castAndResolve("Mind Rot", { targets: [alice] });
  expect(bears.zone).toBe("exile");
});

test("Aether Vial is used on the battlefield", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("hand", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Aether Vial", { counters: { charge: 2 } }));
  alice.choose(true);
  expect(bears.zone).toBe("battlefield");
});

test("Soul Stair Expedition is used on the battlefield", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("graveyard", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Soul Stair Expedition", { counters: { quest: 3 } }), {
    targets: [bears],
  });
  expect(bears.zone).toBe("hand");
});
