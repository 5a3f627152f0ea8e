import { expect, scenario } from "judgecall";

export const about = "Consider";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const consider = alice.put("hand", "Consider");
  const visit = alice.put("hand", "Deadly Visit");
  const island = alice.put("library", "Island");
  const forest = alice.put("library", "Forest");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(consider);
  game.resolve();
  alice.choose([forest]);
  expect([forest.zone, island.zone], "Consider bins the top card and draws the next").toEqual(["graveyard", "hand"]);

  alice.cast(visit, { targets: [bears] });
  game.resolve();
  expect(
    [bears.zone, game.question?.player],
    "Deadly Visit has destroyed the Bears by the time Alice surveils",
  ).toEqual(["graveyard", alice]);

  alice.choose([]);
});
