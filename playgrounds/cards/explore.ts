import { expect, scenario } from "judgecall";

export const about = "Explore";

export const landComesLater = scenario(({ game, alice }) => {
  game.supplyMana();
  const explore = alice.put("hand", "Explore");
  const island = alice.put("hand", "Island");
  const forest = alice.put("library", "Forest");

  alice.play(island);
  alice.cast(explore);
  game.resolveAll();
  expect(forest.zone, "Explore resolves and draws the Forest, with no land played").toBe("hand");
  game.advanceTo("beginning of combat");
  expect(alice.canPlay(forest), "Alice can't play the Forest during combat").toBe(false);
  game.advanceTo("postcombat main");
  alice.play(forest);
  expect(alice.cards("battlefield"), "In her main phase she plays it as her second land").toEqual(["Island", "Forest"]);
});

export const onBobsTurn = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Vedalken Orrery");
  const explore = alice.put("hand", "Explore");
  const forest = alice.put("library", "Forest");

  alice.cast(explore);
  game.resolveAll();
  expect(forest.zone, "Alice draws a Forest on Bob's turn").toBe("hand");
  expect(alice.canPlay(forest), "She can't play it in that turn").toBe(false);
});

export const landPlaysAddUp = scenario(({ game, alice }) => {
  game.supplyMana();
  const first = alice.put("hand", "Explore");
  const second = alice.put("hand", "Explore");
  const evolution = alice.put("hand", "Urban Evolution");

  alice.cast(first);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  alice.cast(evolution);
  game.resolveAll();
  alice.play(alice.card("Wastes", "hand"));
  alice.play(alice.card("Wastes", "hand"));
  alice.play(alice.card("Wastes", "hand"));
  alice.play(alice.card("Wastes", "hand"));
  expect(alice.cards("battlefield"), "Two Explores and Urban Evolution let Alice play four lands").toHaveLength(4);
  expect(alice.canPlay(alice.card("Wastes", "hand")), "She can't play a fifth").toBe(false);
});
