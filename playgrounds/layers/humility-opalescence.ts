import { expect, scenario } from "judgecall";

export const about = ["Humility", "Opalescence"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("battlefield", "Opalescence");
  const second = alice.put("hand", "Opalescence");
  const humility = alice.put("hand", "Humility");

  expect(first.is("creature"), "Opalescence doesn't animate itself").toBe(false);

  alice.cast(second);
  game.resolveAll();
  expect([first.power, first.toughness], "A second Opalescence animates it").toEqual([4, 4]);
  const angel = bob.put("battlefield", "Serra Angel");
  alice.cast(humility);
  game.resolveAll();
  expect(
    [
      [first.power, first.toughness],
      [second.power, second.toughness],
      [humility.power, humility.toughness],
    ],
    "With Humility last, all three are 1/1",
  ).toEqual([
    [1, 1],
    [1, 1],
    [1, 1],
  ]);
  expect(
    [[angel.power, angel.toughness], angel.has("flying")],
    "Humility still works on the Angel, though it has lost its own ability",
  ).toEqual([[1, 1], false]);
});
