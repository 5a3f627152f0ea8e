import { expect, scenario } from "judgecall";

export const about = "Casualties of War";

export const inOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const casualties = alice.put("hand", "Casualties of War");
  const wellspring = bob.put("battlefield", "Ichor Wellspring");
  const giant = bob.put("battlefield", "Hill Giant");
  const aura = bob.put("battlefield", "Indestructibility", { attachedTo: giant });
  const forest = bob.put("battlefield", "Forest");

  alice.cast(casualties, { modes: [0, 1, 2, 3], targets: [wellspring, giant, aura, forest] });
  game.resolve();
  expect(
    [giant.zone, aura.zone],
    "The Giant survives, since its Indestructibility is destroyed only after its turn comes",
  ).toEqual(["battlefield", "graveyard"]);
  expect(
    [forest.zone, casualties.zone, game.stack[0]?.source],
    "The Wellspring went first, but its trigger waits until the spell has finished",
  ).toEqual(["graveyard", "graveyard", wellspring]);
});

export const eachModeOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const casualties = alice.put("hand", "Casualties of War");
  const ring = bob.put("battlefield", "Sol Ring");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const anthem = bob.put("battlefield", "Glorious Anthem");
  const forest = bob.put("battlefield", "Forest");
  const jace = bob.put("battlefield", "Jace Beleren");

  expect(alice.canCast(casualties, { modes: [1], targets: [bears] }), "Alice could choose just one mode").toBe(true);
  expect(
    alice.canCast(casualties, { modes: [1, 1], targets: [bears, giant] }),
    "She can't choose the creature mode twice",
  ).toBe(false);
  alice.cast(casualties, { modes: [0, 1, 2, 3, 4], targets: [ring, bears, anthem, forest, jace] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "She chooses all five, and only the Giant is left").toEqual(["Hill Giant"]);
});
