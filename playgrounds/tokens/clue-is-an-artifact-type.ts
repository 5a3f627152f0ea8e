import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tireless Tracker";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const tracker = alice.put("battlefield", "Tireless Tracker");
  const herring = alice.put("battlefield", "Red Herring");
  const changeling = alice.put("battlefield", "Universal Automaton");
  const land = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Prismatic Omen");
  const banner = alice.put("hand", "Vanquisher's Banner");
  const forest = alice.put("hand", "Forest");
  const shatter = bob.put("hand", "Shatter");

  alice.play(forest);
  game.resolveAll();
  expect(
    [alice.card("Clue").is("artifact"), herring.is("Clue")],
    "The token and the Herring are both Clue artifacts",
  ).toEqual([true, true]);
  expect(
    [changeling.is("Clue"), land.is("Clue")],
    "Every creature type, or every basic land type, doesn't include Clue",
  ).toEqual([false, false]);

  bob.cast(shatter, { targets: [herring] });
  game.resolveAll();
  expect(tracker.counters("+1/+1"), "A destroyed Clue gives no counter").toBe(0);

  alice.cast(banner);
  game.resolve();
  expectIllegal(() => alice.choose("Clue"), "205.3e", "Clue can't be named as a creature type");

  alice.choose("Fish");
});
