import { expect, scenario } from "judgecall";

export const about = "Void Winnower";

export const xOnBattlefield = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const winnower = alice.put("battlefield", "Void Winnower");
  const hydra = bob.put("hand", "Mistcutter Hydra");
  const endless = bob.put("hand", "Endless One");

  bob.cast(hydra, { x: 2 });
  game.resolveAll();
  bob.cast(endless, { x: 3 });
  game.advanceTo("precombat main", alice);
  alice.attack(winnower);
  expect(bob.canBlock([hydra, winnower]), "Mistcutter Hydra has mana value 1, and can block").toBe(true);
  expect(bob.canBlock([endless, winnower]), "Endless One, cast for three, now has mana value 0 and can't").toBe(false);
});

export const xOnStack = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Void Winnower");
  const endless = alice.put("hand", "Endless One");

  expect(alice.canCast(endless, { x: 6 }), "Alice can't cast Endless One for six").toBe(false);
  expect(alice.canCast(endless, { x: 5 }), "She can cast it for five").toBe(true);
});

export const faceDown = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const winnower = alice.put("battlefield", "Void Winnower");
  const morph = bob.put("battlefield", "Grim Haruspex", { faceDown: true });
  const haruspex = bob.put("hand", "Grim Haruspex");

  alice.attack(winnower);
  expect(
    [morph.manaValue, bob.canBlock([morph, winnower])],
    "Bob's face-down creature has mana value 0, and can't block",
  ).toEqual([0, false]);
  game.advanceTo("precombat main", bob);
  expect(
    [bob.canCast(haruspex, { using: "morph" }), bob.canCast(haruspex, { using: "normal" })],
    "He can cast a three-mana Haruspex face up, but not face down",
  ).toEqual([false, true]);
});

export const cantEven = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Void Winnower");

  expect(alice.canCast(alice.put("hand", "Grizzly Bears")), "Alice can't cast her two-mana Bears").toBe(false);
  expect(alice.canCast(alice.put("hand", "Savannah Lions")), "She can cast her one-mana Lions").toBe(true);
});
