import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Shoulder to Shoulder";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const knight = alice.put("battlefield", "Black Knight");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const shoulder = alice.put("hand", "Shoulder to Shoulder");
  expectIllegal(
    () => alice.cast(shoulder, { targets: [knight, bears] }),
    "702.16b",
    "A white support spell can't target the Knight",
  );
  expectIllegal(
    () => alice.cast(shoulder, { targets: [bears, bears] }),
    "601.2c",
    "Support can't give the Bears both counters",
  );

  alice.cast(shoulder, { targets: [bears, giant] });
  game.resolveAll();
  expect([bears.counters("+1/+1"), giant.counters("+1/+1")], "Two different creatures get one each").toEqual([1, 1]);
});
