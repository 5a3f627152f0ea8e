import { expect, scenario } from "judgecall";

export const about = "Ominous Seas";

export const notADraw = scenario(({ game, alice }) => {
  game.supplyMana();
  const seas = alice.put("battlefield", "Ominous Seas");

  alice.cast(alice.put("hand", "Anticipate"));
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.cards("hand").length, seas.counters("foreshadow")],
    "Anticipate gives Alice a card, but no counter",
  ).toEqual([1, 0]);
  alice.draw();
  game.resolveAll();
  expect(seas.counters("foreshadow"), "A real draw adds one").toBe(1);
});
