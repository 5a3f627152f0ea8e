import { expect, scenario } from "judgecall";

export const about = "Growth Spiral";

export const notALandPlay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const island = alice.put("hand", "Island");
  const swamp = bob.put("hand", "Swamp");

  alice.play(alice.put("hand", "Forest"));
  alice.cast(alice.put("hand", "Growth Spiral"));
  game.resolve();
  alice.choose(island);
  expect(
    [island.zone, game.landsPlayed],
    "Alice adds an Island after her Forest, and has still played just one land",
  ).toEqual(["battlefield", 1]);

  bob.cast(bob.put("hand", "Growth Spiral"));
  game.resolve();
  bob.choose(swamp);
  expect(swamp.zone, "Bob puts in a Swamp during Alice's turn").toBe("battlefield");
});
