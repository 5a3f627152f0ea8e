import { expect, scenario } from "judgecall";

export const about = "Ruinous Path";

export const oneTargetIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = alice.put("battlefield", "Forest", { tapped: true });
  const island = alice.put("battlefield", "Island", { tapped: true });
  const giant = bob.put("battlefield", "Hill Giant");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Ruinous Path"), { using: "awaken", targets: [giant, forest] });
  bob.cast(bob.put("hand", "Blossoming Defense"), { targets: [giant] });
  game.resolveAll();
  expect([giant.zone, forest.power], "The Giant gains hexproof and survives, but the Forest awakens").toEqual([
    "battlefield",
    4,
  ]);
  alice.cast(alice.put("hand", "Ruinous Path"), { using: "awaken", targets: [bears, island] });
  island.controller = bob;
  game.resolve();
  expect(
    [bears.zone, island.is("creature"), island.counters("+1/+1")],
    "Bob takes the Island in response, so it is untouched, but the Bears die",
  ).toEqual(["graveyard", false, 0]);
});

export const everyTargetNeeded = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const path = alice.put("hand", "Ruinous Path");
  const forest = alice.put("battlefield", "Forest", { tapped: true });

  expect(
    alice.canCast(path, { using: "awaken" }),
    "With nothing to destroy, Alice can't cast it just to awaken her Forest",
  ).toBe(false);
  bob.put("battlefield", "Hill Giant");
  expect(alice.canCast(path, { using: "awaken" }), "With a Giant to target, she can").toBe(true);
  forest.destroy();
  expect(
    [alice.canCast(path, { using: "awaken" }), alice.canCast(path, { using: "normal" })],
    "With no land, she can cast it only without awaken",
  ).toEqual([false, true]);
});
