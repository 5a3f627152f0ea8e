import { expect, scenario } from "judgecall";

export const about = "Tome Scour";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const scour = alice.put("hand", "Tome Scour");
  const bears = bob.put("library", "Grizzly Bears");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.cast(scour, { targets: [bob] });
  game.resolveAll();
  expect(
    [alice.canLookAt(bears), alice.canLookAt(bolt)],
    "Alice can see the milled card, but not the one in Bob's hand",
  ).toEqual([true, false]);
});
