import { expect, scenario } from "judgecall";

export const about = "Ugin, the Ineffable";

export const free = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ugin, the Ineffable");
  const ring = alice.put("hand", "Sol Ring");
  const stone = alice.put("hand", "Mind Stone");

  alice.cast(stone);
  expect(stone.manaSpent, "Mind Stone costs nothing").toBe(0);
  game.resolveAll();
  alice.cast(ring);
  expect([ring.manaSpent, alice.manaPool], "So does Sol Ring, with nothing left over").toEqual([0, ""]);
});

export const landsAreColorless = scenario(({ alice, bob }) => {
  const ugin = alice.put("battlefield", "Ugin, the Ineffable");
  const forest = bob.put("battlefield", "Forest");
  const bears = bob.put("battlefield", "Grizzly Bears");

  expect(
    alice.canActivate(ugin, { ability: 1, targets: [forest] }),
    "The Forest makes green mana, but has no color to target",
  ).toBe(false);
  expect(alice.canActivate(ugin, { ability: 1, targets: [bears] }), "The green Bears can be targeted").toBe(true);
});

export const twoSpirits = scenario(({ game, alice }) => {
  const ugin = alice.put("battlefield", "Ugin, the Ineffable");
  alice.put("battlefield", "Parallel Lives");
  const shock = alice.put("library", "Shock");

  alice.activate(ugin, { ability: 0 });
  game.resolveAll();
  expect(alice.cards("exile"), "Alice exiles only one card").toHaveLength(1);
  alice.card("Spirit Token", "battlefield", 1).destroy();
  game.resolveAll();
  expect(shock.zone, "She gets it when the first of the two Spirits leaves").toBe("hand");
  alice.card("Spirit Token").destroy();
  game.resolveAll();
  expect(alice.cards("hand"), "The other Spirit brings nothing more").toEqual(["Shock"]);
});

export const uginGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ugin = alice.put("battlefield", "Ugin, the Ineffable");
  const shock = alice.put("library", "Shock");
  const unsummon = bob.put("hand", "Unsummon");

  alice.activate(ugin, { ability: 0 });
  game.resolveAll();
  ugin.destroy();
  bob.cast(unsummon, { targets: [alice.card("Spirit Token")] });
  game.resolveAll();
  expect(shock.zone, "Ugin is dead when the Spirit is bounced, and Alice still gets the card").toBe("hand");
});

export const eachItsOwn = scenario(({ game, alice }) => {
  const ugin = alice.put("battlefield", "Ugin, the Ineffable");
  const [shock, , murder] = alice.setLibrary(["Shock", "Forest", "Murder", "Island"]);

  alice.activate(ugin, { ability: 0 });
  game.resolveAll();
  game.advanceTo("precombat main", alice);
  alice.activate(ugin, { ability: 0 });
  game.resolveAll();
  alice.card("Spirit Token", "battlefield", 1).destroy();
  game.resolveAll();
  expect([shock.zone, murder.zone], "The second Spirit dies, and returns only the second card").toEqual([
    "exile",
    "hand",
  ]);
});

export const whoMayLook = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ugin = alice.put("battlefield", "Ugin, the Ineffable");
  const shock = alice.put("library", "Shock");
  const control = bob.put("hand", "Control Magic");

  alice.activate(ugin, { ability: 0 });
  game.resolveAll();
  const spirit = alice.card("Spirit Token");
  game.advanceTo("precombat main", bob);
  bob.cast(control, { targets: [spirit] });
  game.resolveAll();
  expect(alice.canLookAt(shock), "A turn later, Alice can still look at the card").toBe(true);
  expect([spirit.controller, bob.canLookAt(shock)], "Bob has taken the Spirit, but can't look").toEqual([bob, false]);
});

export const totalCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ugin, the Ineffable");
  bob.put("battlefield", "Sphere of Resistance");
  const ring = alice.put("hand", "Sol Ring");
  const gryff = alice.put("hand", "Wretched Gryff");
  alice.put("battlefield", "Ornithopter");

  alice.cast(ring);
  expect(
    [ring.manaSpent, ring.manaValue],
    "Sol Ring is taxed to two and then reduced to nothing, and keeps mana value 1",
  ).toEqual([0, 1]);
  game.resolveAll();
  alice.cast(gryff, { using: "emerge" });
  game.chooseFreely();
  expect(
    [gryff.manaSpent, gryff.manaValue],
    "The Gryff's emerge cost of six comes to five, and its mana value is still 7",
  ).toEqual([5, 7]);
});
