import { expect, scenario } from "judgecall";

export const about = ["Twincast", "Young Pyromancer"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Young Pyromancer");
  const divination = alice.put("hand", "Divination");
  const twincast = bob.put("hand", "Twincast");

  alice.cast(divination);
  bob.cast(twincast, { targets: [divination] });
  game.resolve();
  game.resolve();
  expect(
    game.stack.map((item) => item.controller),
    "Bob's copy of a spell with no targets sits above the original",
  ).toEqual([bob, alice]);

  game.resolve();
  expect(
    [bob.cards("hand").length, alice.cards("hand").length],
    "The copy resolves first, and it is Bob who draws",
  ).toEqual([2, 0]);

  game.resolveAll();
  expect(
    bob.cards("battlefield").filter((name) => name === "Elemental Token").length,
    "Bob gets an Elemental for Twincast, but none for the copy",
  ).toBe(1);
});
