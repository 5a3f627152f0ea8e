import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Tchotchke Elemental";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const elemental = alice.put("battlefield", "Tchotchke Elemental");
  const alarm = alice.put("hand", "Raise the Alarm");
  const sprout = alice.put("hand", "Sprout");

  alice.cast(sprout);
  game.resolveAll();
  expectIllegal(() => alice.choose("dinner plate"), "101.1", "A dinner plate doesn't fit on the card");
  alice.choose("US quarter");

  alice.cast(alarm);
  game.resolveAll();
  expectIllegal(() => alice.choose("2021 US quarter"), "101.1", "A US quarter from another year is the same item");
  alice.choose("Canadian quarter");
  alice.choose("US nickel");
  expect(elemental.items, "A Canadian quarter and a nickel are each unique").toEqual([
    "US quarter",
    "Canadian quarter",
    "US nickel",
  ]);
  expect(elemental.power, "Three counters make it a 4/4").toBe(4);
});
