import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Dread Return";

export const targetBeforeCosts = scenario(({ game, alice }) => {
  const dread = alice.put("graveyard", "Dread Return");
  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Savannah Lions");
  const giant = alice.put("graveyard", "Hill Giant");

  expectIllegal(
    () => alice.cast(dread, { using: "flashback", targets: [angel] }),
    "601.2c",
    "Alice can't target the Angel that she is about to sacrifice",
  );
  alice.cast(dread, { using: "flashback" });
  game.resolve();
  expect([giant.zone, angel.zone], "Her only target is the Giant, which was in the graveyard already").toEqual([
    "battlefield",
    "graveyard",
  ]);
});
