import { expect, scenario } from "judgecall";

export const about = "Magus of the Moon";

export default scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Magus of the Moon");
  const depths = alice.put("hand", "Dark Depths");

  alice.play(depths);
  expect(depths.is("Mountain"), "Dark Depths is a Mountain").toBe(true);
  expect(depths.counters("ice"), "It enters with no ice counters").toBe(0);
  expect([game.stack.length, alice.cards("battlefield")], "Nothing triggers, and there is no token").toEqual([
    0,
    ["Dark Depths"],
  ]);
  expect(
    [depths.name, depths.is("legendary"), depths.is("snow"), depths.is("basic")],
    "It keeps its name and supertypes, and isn't basic",
  ).toEqual(["Dark Depths", true, true, false]);
  alice.activate(depths);
  expect(alice.manaPool, "It taps for {R}").toBe("{R}");
});
