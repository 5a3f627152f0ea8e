import { expect, scenario } from "judgecall";

export const about = "Center Soul";

export const reboundOrExile = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const peace = bob.put("battlefield", "Rest in Peace");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Center Soul");
  const second = alice.put("hand", "Center Soul");

  alice.cast(first, { targets: [bears] });
  game.resolve();
  alice.choose("R");
  alice.choose(first);
  alice.cast(second, { targets: [bears] });
  game.resolve();
  alice.choose("R");
  alice.choose(peace);
  game.advanceTo("upkeep", alice);
  expect(
    [first.zone, second.zone],
    "Alice applies rebound to one and Rest in Peace to the other, and both are exiled",
  ).toEqual(["exile", "exile"]);
  expect(game.stack, "Only one of them rebounds in her upkeep").toHaveLength(1);
});
