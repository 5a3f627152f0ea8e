import { expect, scenario } from "judgecall";

export const about = "Omnath, Locus of Rage";

export const dieTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Omnath, Locus of Rage");
  alice.put("battlefield", "Air Elemental");
  alice.put("battlefield", "Air Elemental");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  game.chooseFreely(bob);
  game.resolveAll();
  expect(bob.life, "Omnath and two Elementals die together, and Bob takes 3 three times").toBe(11);
});

export const notALocus = scenario(({ game, alice }) => {
  const omnath = alice.put("battlefield", "Omnath, Locus of Rage");
  const glimmerpost = alice.put("hand", "Glimmerpost");

  alice.play(glimmerpost);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [omnath.is("Locus"), alice.life, alice.cards("battlefield").length],
    "Glimmerpost sets off Omnath's landfall, but counts only itself as a Locus for 1 life",
  ).toEqual([false, 21, 3]);
});
