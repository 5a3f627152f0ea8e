import { expect, scenario } from "judgecall";

export const about = ["Humility", "Opalescence"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Opalescence");
  const humility = alice.put("hand", "Humility");
  const second = alice.put("hand", "Opalescence");

  alice.cast(humility);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect(
    [
      [first.power, first.toughness],
      [humility.power, humility.toughness],
    ],
    "The first Opalescence and Humility are 4/4",
  ).toEqual([
    [4, 4],
    [4, 4],
  ]);
  expect([second.power, second.toughness], "The second Opalescence is 1/1").toEqual([1, 1]);
});
