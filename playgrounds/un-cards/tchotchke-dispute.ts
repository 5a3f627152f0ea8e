import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(alarm);
  game.resolveAll();
  alice.choose("d6");
  alice.choose("slightly larger d6");
  expect(game.question?.prompt.includes("outside the game"), "A near match is put to an outside person").toBe(true);
  alice.choose(false);
  expectIllegal(() => alice.choose("slightly larger d6"), "101.1", 'Their "no" is final');
  alice.choose("paper clip");
  expect(elemental.items, "Alice uses a paper clip instead").toEqual(["d6", "paper clip"]);
});
