import { expect, scenario } from "judgecall";

export const about = "The Mycosynth Gardens";

export const custodian = scenario(({ game, alice, bob, carol }) => {
  const [forest, island] = alice.setLibrary(["Forest", "Island", "Swamp"]);
  const plains = bob.put("library", "Plains");
  const mountain = carol.put("library", "Mountain");
  alice.put("battlefield", "The Mycosynth Gardens");
  alice.addMana("{C}{C}");

  alice.cast(alice.put("hand", "Myr Custodian"));
  game.resolveAll();
  alice.choose([forest]);
  expect([alice.library[0], game.question?.player], "Alice finishes her scry before Bob is asked").toEqual([
    island.name,
    bob,
  ]);
  bob.choose(true);
  carol.choose(true);
  expect(game.question?.player, "Both opponents agree to scry before Bob decides where his card goes").toBe(bob);
  bob.choose([plains]);
  carol.choose([]);
  expect(
    [bob.library.at(-1), carol.library[0]],
    "Bob puts his card on the bottom, and Carol, after him, keeps hers",
  ).toEqual([plains.name, mountain.name]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const gardens = alice.put("battlefield", "The Mycosynth Gardens");
  const cornucopia = alice.put("hand", "Astral Cornucopia");

  alice.cast(cornucopia, { x: 1 });
  game.resolveAll();
  expect(
    alice.canActivate(gardens, { ability: 2, x: 3, targets: [cornucopia] }),
    "The Cornucopia cost three mana, but X = 3 can't copy it",
  ).toBe(false);
  alice.activate(gardens, { ability: 2, x: 0, targets: [cornucopia] });
  game.resolveAll();
  expect([gardens.name, gardens.manaValue], "X = 0 can, and the copy's mana value is 0").toEqual([
    "Astral Cornucopia",
    0,
  ]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gardens = alice.put("battlefield", "The Mycosynth Gardens");
  const ring = bob.put("battlefield", "Sol Ring");
  const steel = alice.put("hand", "Sculpting Steel");

  alice.cast(steel);
  game.resolve();
  alice.choose(ring);
  alice.activate(gardens, { ability: 2, x: 1, targets: [steel] });
  game.resolveAll();
  expect(gardens.name, "Copying Sculpting Steel, the Gardens become the Sol Ring that it copied").toBe("Sol Ring");
});

export const printedOnly = scenario(({ game, alice }) => {
  const gardens = alice.put("battlefield", "The Mycosynth Gardens");
  const thopter = alice.put("battlefield", "Ornithopter", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: thopter });
  alice.put("battlefield", "Holy Strength", { attachedTo: thopter });

  alice.activate(gardens, { ability: 2, x: 0, targets: [thopter] });
  game.resolveAll();
  expect(
    [thopter.power, gardens.power, gardens.toughness],
    "The Thopter has 4 power with its counter, Aura and Equipment, but the copy is a plain 0/2",
  ).toEqual([4, 0, 2]);
  expect([thopter.tapped, gardens.tapped], "The copy stays tapped, though the Thopter is untapped").toEqual([
    false,
    true,
  ]);
});
