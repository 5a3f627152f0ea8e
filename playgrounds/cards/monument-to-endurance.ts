import { expect, scenario } from "judgecall";

export const about = "Monument to Endurance";

export const fourthDiscard = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Monument to Endurance");
  const imp = alice.put("battlefield", "Putrid Imp");
  for (let count = 0; count < 4; count++) alice.put("hand", "Forest");

  for (let count = 0; count < 3; count++) {
    alice.activate(imp);
    game.chooseFreely();
    game.resolveAll();
  }
  expect(
    [bob.life, alice.library.length, alice.cards("battlefield").length],
    "Three discards drain Bob, draw a card and make a Treasure",
  ).toEqual([17, 19, 3]);
  alice.activate(imp);
  game.chooseFreely();
  expect(
    game.stack.map((item) => item.source),
    "After a fourth, only the Imp's own ability is on the stack",
  ).toEqual([imp]);
});
