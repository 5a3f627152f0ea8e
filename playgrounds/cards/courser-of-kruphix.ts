import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Courser of Kruphix";

export const usualTiming = scenario(({ game, alice, bob }) => {
  game.startAt("beginning of combat");
  game.supplyMana();
  alice.put("battlefield", "Courser of Kruphix");
  const forest = alice.put("library", "Forest");
  const shock = alice.put("hand", "Shock");

  expectIllegal(() => alice.play(forest), "305.1", "Alice can't play the top Forest in combat");
  game.advanceTo("postcombat main");
  alice.cast(shock, { targets: [bob] });
  expectIllegal(() => alice.play(forest), "305.1", "Nor in her main phase with Shock on the stack");
  game.resolve();
  alice.play(forest);
  expect(forest.zone, "She can once the stack is empty").toBe("battlefield");
});

export const nextCardWaits = scenario(({ alice, bob }) => {
  alice.put("battlefield", "Courser of Kruphix");
  const forest = alice.put("battlefield", "Forest");
  const [vesuva, shock] = alice.setLibrary(["Vesuva", "Shock"]);

  alice.play(vesuva);
  expect(alice.canLookAt(shock), "Alice can't see the next card while she decides what Vesuva copies").toBe(false);
  alice.choose(forest);
  expect([alice.canLookAt(shock), bob.canLookAt(shock)], "Once Vesuva has entered, both players see it").toEqual([
    true,
    true,
  ]);
});

export const hiddenWhileCasting = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Courser of Kruphix");
  alice.put("battlefield", "Vizier of the Menagerie");
  const [ballista, shock] = alice.setLibrary(["Walking Ballista", "Shock"]);

  alice.cast(ballista);
  expect(
    [ballista.zone, bob.canLookAt(shock)],
    "While Alice picks X for the Ballista from her library, the next card isn't revealed",
  ).toEqual(["stack", false]);
  alice.choose(1);
  expect(bob.canLookAt(shock), "It is once the Ballista has been cast").toBe(true);
});

export const usesLandPlay = scenario(({ game, alice }) => {
  alice.put("battlefield", "Courser of Kruphix");
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);

  alice.play(forest);
  game.resolve();
  expectIllegal(() => alice.play(island), "305.2b", "After the Forest, Alice can't play the Island from her library");
  alice.put("battlefield", "Azusa, Lost but Seeking");
  alice.play(island);
  expect(island.zone, "With Azusa, she can").toBe("battlefield");
});

export const eachDrawRevealed = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Courser of Kruphix");
  const brainstorm = alice.put("hand", "Brainstorm");
  const murder = alice.put("hand", "Murder");
  const clone = alice.put("hand", "Clone");
  alice.setLibrary(["Forest", "Island", "Swamp", "Plains"]);

  alice.cast(brainstorm);
  game.resolve();
  expect(alice.revealed.slice(0, 3), "Each of Brainstorm's three cards is revealed before Alice draws it").toEqual([
    "Forest",
    "Island",
    "Swamp",
  ]);
  alice.choose([murder, clone]);
  game.chooseFreely();
  expect(
    [murder, clone].filter((card) => bob.canLookAt(card)).map((card) => card.name),
    "Of the two that she puts back, Bob sees only the top one",
  ).toEqual(alice.library.slice(0, 1));
});
