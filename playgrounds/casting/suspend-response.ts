import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Rift Bolt";

export default scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Young Pyromancer");
  const bolt = alice.put("hand", "Rift Bolt");
  const counterspell = bob.put("hand", "Counterspell");
  alice.addMana("{R}");
  bob.addMana("{U}{U}");

  alice.use(bolt, "suspend");
  expect(
    [bolt.zone, bolt.counters("time"), alice.manaPool],
    "For its suspend cost, Rift Bolt is exiled with one time counter",
  ).toEqual(["exile", 1, ""]);
  expect([game.question, bolt.zone], "Alice isn't asked for a target").toEqual([undefined, "exile"]);
  expect(bolt.faceDown, "It is exiled face up").toBe(false);
  expect(
    [game.stack.length, game.priority],
    "Nothing is on the stack, no cast trigger fired, and Alice keeps priority",
  ).toEqual([0, alice]);
  expectIllegal(() => bob.cast(counterspell, { targets: [bolt] }), "601.2c", "Bob has no spell to counter");
});
