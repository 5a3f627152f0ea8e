import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Greaves";

export const stuckOnOnlyCreature = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const greaves = alice.put("battlefield", "Lightning Greaves", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter");
  const growth = alice.put("hand", "Giant Growth");

  expectIllegal(
    () => alice.activate(greaves, { targets: [] }),
    "601.2c",
    "Alice can't use equip just to take the Greaves off",
  );
  expectIllegal(
    () => alice.activate(splitter, { targets: [bears] }),
    "702.18a",
    "She can't equip the Bears with Bonesplitter",
  );
  expectIllegal(() => alice.cast(growth, { targets: [bears] }), "702.18a", "She can't aim Giant Growth at them either");

  const giant = alice.put("battlefield", "Hill Giant");
  alice.activate(greaves, { targets: [giant] });
  game.resolve();
  alice.activate(splitter, { targets: [bears] });
  game.resolve();
  expect(splitter.attachedTo, "After the Greaves move to a second creature, the Bears can be equipped").toBe(bears);
});
