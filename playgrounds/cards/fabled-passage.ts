import { expect, scenario } from "judgecall";

export const about = "Fabled Passage";

export const entersTappedThenUntaps = scenario(({ game, alice }) => {
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Swamp");
  const amulet = alice.put("battlefield", "Amulet of Vigor");
  const passage = alice.put("battlefield", "Fabled Passage");
  const [forest] = alice.setLibrary(["Forest", "Mountain"]);

  alice.activate(passage);
  game.resolve();
  alice.choose(forest);
  expect(game.stack[0]?.source, "Amulet of Vigor triggers, because the Forest entered tapped").toBe(amulet);
  expect(forest.tapped, "The Passage has already untapped it").toBe(false);
});

export const countingLands = scenario(({ game, alice }) => {
  alice.put("battlefield", "Plains");
  alice.put("battlefield", "Island");
  const passage = alice.put("battlefield", "Fabled Passage");
  const [forest, mountain] = alice.setLibrary(["Forest", "Mountain", "Swamp"]);

  alice.activate(passage);
  game.resolve();
  alice.choose(forest);
  expect(forest.tapped, "With the Passage gone, the Forest is only Alice's third land and stays tapped").toBe(true);

  alice.activate(alice.put("battlefield", "Fabled Passage"));
  game.resolve();
  alice.choose(mountain);
  expect(mountain.tapped, "The Mountain from a second Passage is itself the fourth, so it untaps").toBe(false);
});
