import { expect, scenario } from "judgecall";

export const about = ["Beast Within", "Generous Gift", "Feed the Swarm", "Path to Exile"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.put("library", "Forest");
  const feedTheSwarm = alice.put("hand", "Feed the Swarm");
  const beastWithin = alice.put("hand", "Beast Within");
  const generousGift = alice.put("hand", "Generous Gift");
  const pathToExile = alice.put("hand", "Path to Exile");
  const blossomingDefense = bob.put("hand", "Blossoming Defense");

  alice.cast(feedTheSwarm, { targets: [bears] });
  alice.cast(beastWithin, { targets: [bears] });
  alice.cast(generousGift, { targets: [bears] });
  alice.cast(pathToExile, { targets: [bears] });
  bob.cast(blossomingDefense, { targets: [bears] });
  game.resolveAll();
  expect(bob.cards("battlefield"), "Bob keeps the Bears and gets no Beast, Elephant or land").toEqual([
    "Grizzly Bears",
  ]);
  expect(game.question, "He isn't offered a search").toBe(undefined);
  expect(alice.life, "Alice loses no life").toBe(20);
});
