import { count, expect, test } from "../testing/kit.ts";

for (const name of ["Hushbringer", "Teysa Karlov"]) {
  test(`Mayhem Devil triggers once for a sacrifice under ${name}`, ({ game, alice, bob }) => {
    for (const card of [name, "Mayhem Devil"]) alice.put("battlefield", card);
    alice.activate(alice.put("battlefield", "Mogg Fanatic"), { targets: [bob] });
    alice.choose(bob);
    game.resolveAll();
    expect(bob.life).toBe(18);
  });
}

test("Drivnod doubles a leave trigger on death but not a sacrifice trigger", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Drivnod, Carnage Dominus");
  alice.put("battlefield", "Mayhem Devil");
  const thragtusk = alice.put("battlefield", "Thragtusk");
  alice.activate(alice.put("battlefield", "Viscera Seer"));
  alice.choose(thragtusk);
  alice.choose(["Mayhem Devil"]);
  alice.choose(bob);
  game.resolveAll();
  alice.choose(["Wastes"]);
  expect([count(alice, "Beast"), bob.life]).toEqual([2, 19]);
});

test("Hushbringer leaves sacrifice triggers alone", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Hushbringer");
  alice.put("battlefield", "Mayhem Devil");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activate(alice.put("battlefield", "Viscera Seer"));
  alice.choose(bears);
  alice.choose(bob);
  game.resolveAll();
  alice.choose(["Wastes"]);
  expect(bob.life).toBe(19);
});

test("Teysa doubles death triggers as she dies too", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Teysa Karlov");
  alice.put("battlefield", "Doomed Traveler");
  alice.castAndResolve("Wrath of God");
  expect(count(alice, "Spirit")).toBe(2);
});

test("Elesh Norn doubles her side's enter triggers and stops the other's", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  bob.put("battlefield", "Soul Warden");
  alice.castAndResolve("Elesh Norn, Mother of Machines");
  expect([alice.life, bob.life]).toEqual([22, 20]);
});

test("Hushbringer silences deaths alongside her own", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Hushbringer");
  alice.put("battlefield", "Thragtusk");
  alice.put("battlefield", "Blood Artist");
  alice.castAndResolve("Wrath of God");
  expect([alice.cards("battlefield"), bob.life]).toEqual([[], 20]);
});

test("Delney doubles a small creature's death trigger", ({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Delney, Streetwise Lookout");
  alice.castAndResolve("Murder", { targets: [alice.put("battlefield", "Doomed Traveler")] });
  expect(count(alice, "Spirit")).toBe(2);
});

test("Torpor Orb stops landfall from Dryad Arbor", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Torpor Orb");
  alice.put("battlefield", "Rampaging Baloths");
  alice.play(alice.put("hand", "Dryad Arbor"));
  game.resolveAll();
  expect(count(alice, "Beast")).toBe(0);
});
