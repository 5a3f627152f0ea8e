import { expect, scenario } from "judgecall";

export const about = "Kozilek, Butcher of Truth";

export const drawFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  const kozilek = alice.put("hand", "Kozilek, Butcher of Truth");

  alice.cast(kozilek);
  game.resolve();
  expect(
    [alice.cards("hand").length, kozilek.zone],
    "Alice has four new cards while Kozilek is still on the stack",
  ).toEqual([4, "stack"]);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const kozilek = alice.put("hand", "Kozilek, Butcher of Truth");
  const dissipate = bob.put("hand", "Dissipate");

  alice.cast(kozilek);
  bob.cast(dissipate, { targets: [kozilek] });
  game.resolveAll();
  expect(
    [kozilek.zone, alice.cards("hand").length],
    "Bob counters Kozilek at once, and Alice still draws four",
  ).toEqual(["exile", 4]);
});
