import { expect, scenario } from "judgecall";

export const about = "Eureka Moment";

export const notALandPlay = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const forest = alice.put("hand", "Forest");
  const island = alice.put("hand", "Island");

  alice.play(alice.put("hand", "Swamp"));
  alice.cast(alice.put("hand", "Eureka Moment"));
  game.resolveAll();
  game.chooseFreely(true, forest);
  expect(forest.zone, "Alice has played a land, and puts in another").toBe("battlefield");
  game.advanceTo("upkeep", bob);
  alice.cast(alice.put("hand", "Eureka Moment"));
  game.resolveAll();
  game.chooseFreely(true, island);
  expect(island.zone, "She puts one in on Bob's turn too").toBe("battlefield");
});
