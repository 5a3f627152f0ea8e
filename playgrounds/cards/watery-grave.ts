import { expect, scenario } from "judgecall";

export const about = "Watery Grave";

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  const [grave] = alice.setLibrary(["Watery Grave", "Forest"]);
  const farseek = alice.put("hand", "Farseek");

  alice.cast(farseek);
  game.resolve();
  alice.choose(grave);
  alice.choose(true);
  expect([alice.life, grave.tapped], "Alice may pay 2 life, but Farseek still puts the land in tapped").toEqual([
    18,
    true,
  ]);
});

export const typesButNotBasic = scenario(({ game, alice }) => {
  game.supplyMana();
  const grave = alice.put("hand", "Watery Grave");
  const [, forest] = alice.setLibrary(["Watery Grave", "Forest"]);
  const catacomb = alice.put("hand", "Drowned Catacomb");
  const guide = alice.put("hand", "District Guide");
  alice.put("battlefield", "Exploration");

  alice.play(grave);
  alice.choose(false);
  expect(
    [grave.tapped, grave.is("Island"), grave.is("Swamp")],
    "Watery Grave enters tapped, as both an Island and a Swamp",
  ).toEqual([true, true, true]);
  alice.play(catacomb);
  expect(catacomb.tapped, "It lets Drowned Catacomb enter untapped").toBe(false);

  alice.cast(guide);
  game.resolveAll();
  alice.choose(true);
  expect(game.question?.options, "District Guide can find the Forest, but not another Watery Grave").toEqual([forest]);
  alice.choose(forest);
});
