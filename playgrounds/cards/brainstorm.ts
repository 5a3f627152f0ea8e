import { expect, scenario } from "judgecall";

export const about = "Brainstorm";

export const nothingInBetween = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [bolt, forest, island] = alice.setLibrary(["Lightning Bolt", "Forest", "Island"]);
  const brainstorm = alice.put("hand", "Brainstorm");
  const shock = bob.put("hand", "Shock");
  bob.put("battlefield", "Underworld Dreams");

  alice.cast(brainstorm);
  game.resolve();
  expect(
    [alice.cards("hand").length, brainstorm.zone],
    "Alice holds three cards, and Brainstorm is still resolving",
  ).toEqual([3, "stack"]);
  expect(alice.canCast(bolt, { targets: [bob] }), "She can't cast the Bolt that she drew yet").toBe(false);
  expect(bob.canCast(shock, { targets: [alice] }), "Bob can't act either").toBe(false);
  alice.choose([forest, island]);
  game.chooseFreely();
  expect(
    [alice.cards("hand"), alice.life, game.stack.length],
    "Two cards are back before any trigger of Underworld Dreams resolves",
  ).toEqual([["Lightning Bolt"], 20, 3]);
});
