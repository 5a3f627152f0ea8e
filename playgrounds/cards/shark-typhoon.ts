import { expect, scenario } from "judgecall";

export const about = "Shark Typhoon";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Shark Typhoon");
  const second = alice.put("hand", "Shark Typhoon");
  alice.put("battlefield", "Zulaport Cutthroat");

  alice.activate(first, { x: 0 });
  game.resolveAll();
  expect(
    [alice.cards("battlefield"), bob.life],
    "A 0/0 Shark is made and dies at once, as Zulaport Cutthroat's drain shows",
  ).toEqual([["Zulaport Cutthroat"], 19]);
  alice.put("battlefield", "Glorious Anthem");
  alice.activate(second, { x: 0 });
  game.resolveAll();
  const shark = alice.card("Shark");
  expect(
    [shark.toughness, shark.has("flying"), shark.colors],
    "With Glorious Anthem, the next one lives as a blue 1/1 flier",
  ).toEqual([1, true, ["U"]]);
});
