import { expect, scenario } from "judgecall";

export const about = "Manifest Dread";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const angel = alice.put("library", "Serra Angel");
  const forest = alice.put("library", "Forest");
  const dread = alice.put("hand", "Manifest Dread");
  const jump = alice.put("hand", "Jump");

  alice.cast(dread);
  game.resolveAll();
  alice.choose(angel);
  expect(
    [angel.zone, angel.faceDown, forest.zone],
    "One of the top two is manifested, and the other goes to the graveyard",
  ).toEqual(["battlefield", true, "graveyard"]);
  expect(
    [angel.name, angel.power, angel.toughness, angel.manaValue, angel.colors, angel.is("Angel"), angel.has("flying")],
    "It is a blank, colorless 2/2 with mana value 0",
  ).toEqual(["", 2, 2, 0, [], false, false]);

  alice.cast(jump, { targets: [angel] });
  game.resolveAll();
  expect(angel.has("flying"), "Other effects can still change it").toBe(true);
});
