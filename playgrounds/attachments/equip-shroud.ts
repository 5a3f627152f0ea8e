import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Lightning Greaves";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const greaves = alice.put("battlefield", "Lightning Greaves", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter");

  expectIllegal(
    () => alice.activate(splitter, { targets: [bears] }),
    "702.18a",
    "Bonesplitter can't be equipped through shroud",
  );

  alice.activate(greaves, { targets: [giant] });
  game.resolveAll();
  alice.activate(splitter, { targets: [bears] });
  game.resolveAll();
  alice.activate(greaves, { targets: [bears] });
  game.resolveAll();
  expect(bears.power, "Alice moves the Greaves away, equips, and moves them back").toBe(4);
});
