import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Expressive Iteration";

export const faceUpAndStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const iteration = alice.put("hand", "Expressive Iteration");
  const [island, swamp, shock] = alice.setLibrary(["Island", "Swamp", "Shock"]);

  alice.cast(iteration);
  game.resolve();
  alice.choose(island);
  alice.choose(swamp);
  expect([shock.zone, bob.canLookAt(shock)], "Bob can see the exiled Shock").toEqual(["exile", true]);
  expect(alice.canCast(shock), "Alice could cast it this turn").toBe(true);
  game.advanceTo("upkeep", bob);
  expect([shock.zone, alice.canCast(shock)], "Next turn it is still in exile, and she can't").toEqual(["exile", false]);
});

export const costsAndTiming = scenario(({ game, alice }) => {
  const iteration = alice.put("hand", "Expressive Iteration");
  const [island, swamp, bears] = alice.setLibrary(["Island", "Swamp", "Grizzly Bears"]);
  alice.addMana("{U}{R}");

  alice.cast(iteration);
  game.resolve();
  alice.choose(island);
  alice.choose(swamp);
  expect(alice.canCast(bears), "With no mana left, Alice can't cast the exiled Bears").toBe(false);
  game.supplyMana();
  game.advanceTo("beginning of combat");
  expectIllegal(() => alice.cast(bears), "302.1", "With mana, she can't cast them in combat");
  game.advanceTo("postcombat main");
  alice.cast(bears);
  expect(bears.manaSpent, "She casts them in her main phase for two mana").toBe(2);
});

export const needsLandPlay = scenario(({ game, alice }) => {
  game.supplyMana();
  const iteration = alice.put("hand", "Expressive Iteration");
  const [island, swamp, forest] = alice.setLibrary(["Island", "Swamp", "Forest"]);

  alice.cast(iteration);
  game.resolve();
  alice.choose(island);
  alice.choose(swamp);
  expect(alice.canPlay(forest), "Alice could play the exiled Forest").toBe(true);
  alice.play(island);
  expectIllegal(() => alice.play(forest), "305.2b", "After playing the Island from her hand, she can't");
});
