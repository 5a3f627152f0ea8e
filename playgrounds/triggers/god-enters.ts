import { expect, scenario } from "judgecall";

export const about = "Nylea, God of the Hunt";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Leatherback Baloth");
  const nylea = alice.put("hand", "Nylea, God of the Hunt");
  const elves = alice.put("hand", "Llanowar Elves");
  const boomerang = alice.put("hand", "Boomerang");
  expect(nylea.is("creature"), "In hand, Nylea is a creature card at any devotion").toBe(true);

  alice.cast(nylea);
  expect(nylea.is("creature"), "On the stack she is a creature spell").toBe(true);

  game.resolveAll();
  expect(
    [nylea.is("creature"), alice.life],
    "At devotion four she enters as a noncreature, and the Warden gains nothing",
  ).toEqual([false, 20]);

  alice.cast(boomerang, { targets: [nylea] });
  game.resolveAll();
  alice.cast(elves);
  game.resolveAll();
  alice.cast(nylea);
  game.resolveAll();
  expect(alice.life, "After the Elves, her own {G} makes five, and the Warden triggers for her too").toBe(22);
});
