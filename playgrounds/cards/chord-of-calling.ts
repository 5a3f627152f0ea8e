import { expect, scenario } from "judgecall";

export const about = "Chord of Calling";

export const xThenConvoke = scenario(({ alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const wurm = alice.put("battlefield", "Craw Wurm");
  const giant = alice.put("battlefield", "Hill Giant");
  const ogre = alice.put("battlefield", "Gray Ogre");
  const chord = alice.put("hand", "Chord of Calling");
  const helpers = [bears, wurm, giant, ogre];

  alice.addMana("{G}{C}");
  const thalia = bob.put("battlefield", "Thalia, Guardian of Thraben");
  expect(
    alice.canCast(chord, { x: 3, helpers }),
    "With Thalia's tax, four creatures and two mana aren't enough for an X of 3",
  ).toBe(false);
  thalia.destroy();
  alice.cast(chord, { x: 3, helpers });
  expect(
    [chord.manaValue, chord.manaSpent, alice.manaPool],
    "Without it, two green and two red creatures leave one green and one other mana to pay of the six",
  ).toEqual([6, 2, ""]);
});
