import { expect, scenario } from "judgecall";

export const about = "Triskaidekaphile";

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("end", bob);
  const phile = alice.put("battlefield", "Triskaidekaphile");
  alice.draw(12);

  game.advanceTo("upkeep", alice);
  alice.activate(phile);
  game.resolveAll();
  expect(
    [alice.cards("hand").length, game.over],
    "Drawing the thirteenth card in her upkeep doesn't win Alice the game",
  ).toEqual([13, false]);

  game.advanceTo("precombat main");
  alice.play(alice.card("Wastes", "hand"));
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(game.winner, "Starting her next upkeep with thirteen does").toBe(alice);
});
