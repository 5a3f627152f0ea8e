import { expect, scenario } from "judgecall";

export const about = "Radical Idea";

export const alwaysExiled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const resolved = alice.put("graveyard", "Radical Idea");
  const countered = alice.put("graveyard", "Radical Idea");
  const bounced = alice.put("graveyard", "Radical Idea");
  alice.put("hand", "Forest");

  alice.cast(resolved);
  game.resolveAll();
  expect(resolved.zone, "One that resolves is exiled").toBe("exile");
  alice.cast(countered);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [countered] });
  game.resolveAll();
  expect(countered.zone, "One that is countered is exiled").toBe("exile");
  alice.put("hand", "Forest");
  alice.cast(bounced);
  bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [bounced] });
  game.resolveAll();
  expect(bounced.zone, "One that would return to her hand is exiled").toBe("exile");
});

export const rightAway = scenario(({ game, alice }) => {
  game.supplyMana();
  const idea = alice.put("hand", "Radical Idea");

  alice.cast(idea);
  game.resolve();
  expect([idea.zone, game.priority], "It reaches the graveyard, and Alice has priority first").toEqual([
    "graveyard",
    alice,
  ]);
  alice.cast(idea);
  expect(idea.zone, "She jump-starts it at once").toBe("stack");
});

export const alternativeCost = scenario(({ game, alice }) => {
  alice.put("battlefield", "Fist of Suns");
  const idea = alice.put("graveyard", "Radical Idea");
  const forest = alice.put("hand", "Forest");
  alice.addMana("{W}{U}{B}{R}{G}");

  alice.cast(idea);
  game.chooseFreely("Fist of Suns");
  expect(
    [idea.manaSpent, forest.zone],
    "Alice pays Fist of Suns' five mana instead of two, and still discards",
  ).toEqual([5, "graveyard"]);
});
