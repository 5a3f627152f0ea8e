import { expect, scenario } from "judgecall";

export const about = "Nylea, God of the Hunt";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Leatherback Baloth");
  alice.put("battlefield", "Llanowar Elves");
  const nylea = alice.put("hand", "Nylea, God of the Hunt");
  const boomerang = alice.put("hand", "Boomerang");
  const mystic = alice.put("hand", "Elvish Mystic");
  bob.put("battlefield", "Imposing Sovereign");

  alice.cast(nylea);
  game.resolveAll();
  expect(
    [nylea.is("creature"), nylea.tapped],
    "With four other symbols Nylea enters untapped past the Sovereign, though she is then a creature",
  ).toEqual([true, false]);

  alice.cast(boomerang, { targets: [nylea] });
  game.resolveAll();
  alice.cast(mystic);
  game.resolveAll();
  alice.cast(nylea);
  game.resolveAll();
  expect(nylea.tapped, "With five others she enters tapped").toBe(true);
});
