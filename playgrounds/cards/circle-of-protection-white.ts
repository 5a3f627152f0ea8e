import { expect, scenario } from "judgecall";

export const about = "Circle of Protection: White";

export const whatIsASource = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const circle = alice.put("battlefield", "Circle of Protection: White");
  const anthem = bob.put("battlefield", "Glorious Anthem");
  const angel = bob.put("hand", "Serra Angel");
  const spirit = bob.put("battlefield", "Selfless Spirit");

  bob.cast(angel);
  bob.activate(spirit);
  alice.activate(circle);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose(anthem)),
    "Alice could choose the Anthem, which deals no damage",
  ).toBe(true);
  expect(
    game.isLegal(() => alice.choose(angel)),
    "She could choose the Angel spell on the stack",
  ).toBe(true);
  expect(
    game.isLegal(() => alice.choose(spirit)),
    "She could choose the sacrificed Spirit, whose ability is on the stack",
  ).toBe(true);
  alice.choose(angel);
});

export const inAdvance = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep", bob);
  const circle = alice.put("battlefield", "Circle of Protection: White");
  const ace = bob.put("battlefield", "Fencing Ace");

  alice.activate(circle);
  game.resolve();
  alice.choose(ace);
  bob.attack(ace);
  game.advanceTo("end of combat");
  expect(alice.life, "Used in the upkeep, it stops the first of the Ace's two hits").toBe(19);
});
