import { expect, scenario } from "judgecall";

export const about = "Monastery Mentor";

export const eitherOrder = scenario(({ game, alice }) => {
  game.supplyMana();
  const mentor = alice.put("battlefield", "Monastery Mentor");

  alice.cast(alice.put("hand", "Sol Ring"));
  expect(game.question?.options.length, "Both abilities trigger, and Alice orders them").toBe(2);
  alice.choose(["prowess"]);
  game.resolve();
  expect(
    [mentor.power, alice.cards("battlefield").length],
    "She puts prowess on top, so it resolves before the Monk is made",
  ).toEqual([3, 1]);
  game.resolveAll();
  expect(alice.card("Monk Token").power, "The new Monk missed the casting, and stays a 1/1").toBe(1);
});

export const severalTypes = scenario(({ game, alice }) => {
  game.supplyMana();
  const mentor = alice.put("battlefield", "Monastery Mentor");

  alice.cast(alice.put("hand", "Bident of Thassa"));
  game.chooseFreely();
  game.resolveAll();
  expect(mentor.power, "An enchantment artifact gives the Mentor just +1/+1").toBe(3);
});
