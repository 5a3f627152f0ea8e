import { expect, scenario } from "judgecall";

export const about = ["Humility", "Opalescence"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const humility = alice.put("battlefield", "Humility");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Opalescence");
  const second = alice.put("hand", "Opalescence");

  alice.cast(first);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect(
    [
      [first.power, first.toughness],
      [second.power, second.toughness],
      [humility.power, humility.toughness],
    ],
    "With Humility first, all three are 4/4",
  ).toEqual([
    [4, 4],
    [4, 4],
    [4, 4],
  ]);
  expect([bears.power, bears.toughness], "An ordinary creature is still 1/1").toEqual([1, 1]);
});
