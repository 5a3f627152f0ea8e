import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Negate";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const druid = alice.put("hand", "Questing Druid");
  const scatter = bob.put("hand", "Essence Scatter");
  const negate = bob.put("hand", "Negate");
  const giant = alice.put("hand", "Galvanic Giant");

  alice.cast(druid, { face: "Seek the Beast" });
  expect(
    [druid.name, druid.colors, druid.is("Instant"), druid.is("Creature")],
    "On the stack it is a red instant, and no creature",
  ).toEqual(["Seek the Beast", ["R"], true, false]);
  expectIllegal(() => bob.cast(scatter, { targets: [druid] }), "601.2c", "Essence Scatter can't target it");

  bob.cast(negate, { targets: [druid] });
  game.resolveAll();
  expect([druid.zone, druid.name, druid.colors], "Negated, it is at once the green Druid again").toEqual([
    "graveyard",
    "Questing Druid",
    ["G"],
  ]);

  alice.cast(giant, { face: "Storm Reading" });
  expect(giant.manaValue, "An Adventure has its own mana value: 7 for Storm Reading, not the Giant's 4").toBe(7);
});
