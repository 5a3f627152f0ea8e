import { expect, scenario } from "judgecall";

export const about = "Annie Joins Up";

export const turnedFaceUp = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Annie Joins Up");
  const plain = alice.put("battlefield", "Ponyback Brigade", { faceDown: true });
  const legend = alice.put("battlefield", "Ponyback Brigade", { faceDown: true });
  alice.put("battlefield", "On Serra's Wings", { attachedTo: legend });

  alice.turnFaceUp(plain);
  expect(game.stack, "An ordinary Brigade triggers once").toHaveLength(1);
  game.resolveAll();
  alice.turnFaceUp(legend);
  expect(game.stack, "One that On Serra's Wings makes legendary triggers twice").toHaveLength(2);
});

export const separateTargets = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Annie Joins Up");
  alice.put("battlefield", "Ob Nixilis, the Fallen");
  const forest = alice.put("hand", "Forest");

  alice.play(forest);
  alice.choose(alice);
  alice.choose(bob);
  expect(
    game.stack.map((item) => item.targets),
    "Ob Nixilis's two triggers have different targets",
  ).toEqual([[bob], [alice]]);
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  expect([bob.life, alice.life], "Alice says yes to one and no to the other").toEqual([17, 20]);
});

export const separateModes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Annie Joins Up");
  alice.put("battlefield", "Leyline of Singularity");

  const knight = alice.put("battlefield", "Knight of Autumn", { asEffect: true });
  alice.choose(0);
  alice.choose(2);
  game.resolveAll();
  expect(
    [knight.counters("+1/+1"), alice.life],
    "One of the legendary Knight's triggers gives counters and the other life",
  ).toEqual([2, 24]);
});

export const legendaryWhenItTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Annie Joins Up");

  const visionary = alice.put("battlefield", "Elvish Visionary", { asEffect: true });
  const leyline = alice.put("battlefield", "Leyline of Singularity", { asEffect: true });
  game.resolveAll();
  expect(
    [visionary.is("legendary"), alice.cards("hand").length],
    "Made legendary after it has triggered, the Visionary draws one card",
  ).toEqual([true, 1]);

  const wall = alice.put("battlefield", "Wall of Omens", { asEffect: true });
  leyline.destroy();
  game.resolveAll();
  expect(
    [wall.is("legendary"), alice.cards("hand").length],
    "The Wall enters legendary and then stops being so, and draws two",
  ).toEqual([false, 3]);
});

export const replacements = scenario(({ game, alice }) => {
  alice.put("battlefield", "Annie Joins Up");
  alice.put("battlefield", "Leyline of Singularity");
  alice.put("battlefield", "Soul Warden");

  const pupil = alice.put("battlefield", "Star Pupil", { asEffect: true });
  game.resolveAll();
  expect(
    [pupil.counters("+1/+1"), alice.life],
    "The legendary Pupil has one counter, although the legendary Warden triggers twice",
  ).toEqual([1, 22]);
});
