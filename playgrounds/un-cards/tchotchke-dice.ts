import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const alarm = alice.put("hand", "Raise the Alarm");

  alice.cast(alarm);
  game.resolveAll();
  alice.choose("d6");
  expectIllegal(() => alice.choose("d6"), "101.1", "One die can't stand for a second counter");
  alice.choose("d20");
  expect(elemental.items, "A d6 and a d20 are two items").toEqual(["d6", "d20"]);
  expect(elemental.counters("knickknack"), "They stand for one counter each").toBe(2);
});
